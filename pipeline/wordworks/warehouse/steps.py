"""Runs a step of the build only if something that it read last time has changed."""

import pickle
from collections.abc import Callable
from typing import Any, NamedTuple

from wordworks.warehouse.cache import Cache, Run

Probe = Callable[[str, str, str], str | None]
"""Given a scope, a way of reading and a name, the digest of what would be read now."""


class Outcome(NamedTuple):
    value: Any
    inputs: list[list[str]]


class Record(NamedTuple):
    """What the running step has read, written and warned of."""

    inputs: dict[tuple[str, ...], str]
    files: list[str]
    warnings: list[str]


class Steps:
    def __init__(self, cache: Cache, version: str, probe: Probe) -> None:
        """A step that another `version` of the code ran is never reused."""
        self.cache = cache
        self.ran: list[str] = []
        self.reused: list[str] = []
        self.record = Record({}, [], [])
        self._version, self._probe = [version], probe
        self._warnings: dict[str, list[str]] = {}

    @property
    def warnings(self) -> list[str]:
        """In an order that does not depend on what was reused."""
        return list(dict.fromkeys(each for step in sorted(self._warnings) for each in self._warnings[step]))

    def recall(self, step: str) -> Outcome | None:
        """Checks the inputs in the order that they were read, so it makes no table that the step would not."""
        for run in self.cache.runs(step):
            version, *inputs = run.inputs
            is_fresh = version == self._version and all(
                self._probe(*read) == found for *read, found in inputs
            )
            if is_fresh and (path := self.cache.file(run.result)):
                self.cache.keep(step, run)
                self.reused.append(step)
                self._warnings[step] = run.warnings
                return Outcome(pickle.loads(path.read_bytes()), inputs)
        return None

    def run(self, step: str, compute: Callable[[], Any], *, keep: bool = True) -> Outcome:
        outer, record = self.record, Record({}, [], [])
        self.record = record
        try:
            value = compute()
        finally:
            self.record = outer
        inputs = [[*read, found] for read, found in record.inputs.items()]
        if keep:
            result = self.cache.add(lambda path: path.write_bytes(pickle.dumps(value)))
            self.cache.keep(step, Run([self._version, *inputs], result, record.files, record.warnings))
        self.ran.append(step)
        self._warnings[step] = record.warnings
        return Outcome(value, inputs)
