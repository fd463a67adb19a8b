"""Does a piece of work only if something that it read last time has changed."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordworks.warehouse.cache import Cache, Run

Probe = Callable[[str, str, str], str | None]
"""Given a scope, a way of reading and a name, the digest of what would be read now."""


class Outcome(NamedTuple):
    value: Any
    inputs: list[list[str]]


@dataclass
class _Notes:
    inputs: dict[tuple[str, str, str], str] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class Memory:
    def __init__(self, cache: Cache, version: str, probe: Probe) -> None:
        """Work that another `version` of the code did is never reused."""
        self.cache = cache
        self.ran: list[str] = []
        self.reused: list[str] = []
        self._version = ["", "version", "", version]
        self._probe = probe
        self._remarks: dict[str, list[str]] = {}
        self._notes = [_Notes()]

    @property
    def remarks(self) -> list[str]:
        """In an order that does not depend on what was reused."""
        return list(dict.fromkeys(each for work in sorted(self._remarks) for each in self._remarks[work]))

    def note_input(self, scope: str, way: str, name: str, found: str) -> None:
        self._notes[-1].inputs[scope, way, name] = found

    def note_file(self, name: str) -> None:
        self._notes[-1].files.append(name)

    def note_remark(self, remark: str) -> None:
        self._notes[-1].remarks.append(remark)

    def recall(self, work: str) -> Outcome | None:
        """Checks the inputs in the order that they were read, so it makes no table that the work would not."""
        for run in self.cache.runs(work):
            version, *inputs = run.inputs
            with self._noting():
                fresh = version == self._version and all(
                    self._probe(scope, way, name) == found for scope, way, name, found in inputs
                )
            if fresh and (path := self.cache.file(run.result)):
                self.cache.keep(work, run)
                self.reused.append(work)
                self._remarks[work] = run.remarks
                return Outcome(json.loads(path.read_bytes()), inputs)
        return None

    def run(self, work: str, compute: Callable[[], Any], *, keep: bool = True) -> Outcome:
        """The value passes through JSON now, so that it is the same when it is recalled."""
        with self._noting() as notes:
            text = json.dumps(compute(), ensure_ascii=False, default=str)
        inputs = [[*what, found] for what, found in notes.inputs.items()]
        if keep:
            result = self.cache.add(lambda path: path.write_bytes(text.encode()))
            self.cache.keep(work, Run([self._version, *inputs], result, notes.files, notes.remarks))
        self.ran.append(work)
        self._remarks[work] = notes.remarks
        return Outcome(json.loads(text), inputs)

    @contextmanager
    def _noting(self) -> Iterator[_Notes]:
        self._notes.append(_Notes())
        try:
            yield self._notes[-1]
        finally:
            self._notes.pop()
