"""The rounds file: a round is declared by its constraints, from which its wording and patterns are made."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from wordworks.kinds.biggest import conditions
from wordworks.kinds.biggest.conditions import Constraint
from wordworks.kinds.biggest.raw_pattern import check_pattern
from wordworks.reading.fields import Label, Section
from wordworks.reading.toml_file import read_toml
from wordworks.reading.word_list import MAX_LETTERS
from wordworks.schedule.model import AnyGame
from wordworks.warehouse import loader

ROUNDS_FILE = "rounds.toml"
# In the order that a combination is worded.
KINDS = (
    "starts_with", "ends_with", "contains", "in_sequence", "uses_all", "has_exactly", "only_uses", "avoids",
    "pattern",
)  # fmt: skip


def _only_letters(text: str) -> str:
    if not (text.isascii() and text.isalpha()):
        raise ValueError("it should be letters from a to z, with no spaces")
    return text.lower()


def _bits(letters: str) -> int:
    """As in sql/kinds/biggest/_letter_bits.sql."""
    return sum(1 << (ord(letter) - ord("a")) for letter in set(letters))


Letters = Annotated[str, StringConstraints(max_length=MAX_LETTERS), AfterValidator(_only_letters)]
Letter = Annotated[str, StringConstraints(max_length=1), AfterValidator(_only_letters)]
Counts = Annotated[dict[Letter, Annotated[int, Field(ge=1, le=9)]], Field(min_length=1)]


class Round(Section):
    id: Annotated[int, Field(ge=1, le=999_999)]
    rule: Label | None = None
    prompt: Label | None = None
    examples: Annotated[list[Letters], Field(max_length=3)] = []
    highlight: Letters | None = None
    unselectable_keys: Letters | None = None
    starts_with: Letters | None = None
    ends_with: Letters | None = None
    contains: Letters | None = None
    in_sequence: Letters | None = None
    uses_all: Annotated[Letters, StringConstraints(max_length=9)] | None = None
    has_exactly: Counts | None = None
    only_uses: Letters | None = None
    avoids: Letters | None = None
    pattern: Annotated[str, AfterValidator(check_pattern)] | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.kinds:
            raise ValueError(f"round {self.id} needs at least one of {', '.join(KINDS)}")
        if self.pattern and not (self.prompt or self.rule):
            raise ValueError(f"round {self.id} has a raw pattern, so it needs a prompt that players can read")
        return self

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in KINDS if getattr(self, kind) is not None]

    @property
    def constraints(self) -> list[Constraint]:
        parts: list[Constraint] = [getattr(conditions, kind)(getattr(self, kind)) for kind in self.kinds]
        if self.starts_with and self.starts_with == self.ends_with:
            parts[:2] = [conditions.starts_and_ends_with(self.starts_with)]
        return parts

    @property
    def wording(self) -> str:
        if self.pattern:
            return self.rule or self.prompt or ""
        phrases = [part.wording for part in self.constraints]
        # "has A, B and C and ends with D" needs a comma to be read rightly.
        return conditions.spoken_list(phrases).replace(
            f" and {phrases[-1]}", f"{',' * (',' in phrases[0])} and {phrases[-1]}"
        )

    def row(self) -> tuple[Any, ...]:
        """The round in the order of ROUND_COLUMNS."""
        parts = self.constraints
        checks = [condition for part in parts for condition in part.conditions]
        required = "".join(part.required for part in parts)
        ruled_out = "".join(part.ruled_out for part in parts)
        return (
            self.id,
            self.rule or self.wording,
            self.prompt or f"that {self.wording}",
            self.kinds[0] if len(self.kinds) == 1 else "combination",
            [check.pattern for check in checks],
            [check.need for check in checks],
            list(dict.fromkeys(self.highlight or required)),
            sorted(set(ruled_out + (self.unselectable_keys or ""))),
            self.examples,
            _bits(required),
            _bits(ruled_out),
            [check.outline for check in checks if check.outline != "%"],
        )


ROUND_COLUMNS = (
    "id integer, rule text, prompt text, kind text, patterns text[], needs text[], highlight text[], "
    "unselectable_keys text[], examples text[], required_bits integer, ruled_out_bits integer, outlines text[]"
)


class Catalogue(Section):
    remove: list[int] | Literal["all"] = []
    """The bundled rounds that a site does without."""
    round: list[Round] = []

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        for id_, count in Counter(entry.id for entry in self.round).items():
            if count > 1:
                raise ValueError(f"{count} rounds have the id {id_}; give the newer one an unused id")
        return self


def read_rounds(scope: AnyGame) -> list[Round]:
    """A site's round replaces the bundled one with the same id."""
    by_id: dict[int, Round] = {}
    for path in scope.files(ROUNDS_FILE) or [scope.own_file(ROUNDS_FILE)]:
        catalogue = read_toml(path, Catalogue)
        for id_ in list(by_id) if catalogue.remove == "all" else catalogue.remove:
            if not by_id.pop(id_, None):
                scope.warn(f"{path}: remove names the round {id_}, which is not a bundled one.")
        by_id |= {entry.id: entry for entry in catalogue.round}
    return list(by_id.values())


@loader(ROUND_COLUMNS)
def rounds(scope: AnyGame) -> Iterator[tuple[Any, ...]]:
    return (entry.row() for entry in read_rounds(scope))
