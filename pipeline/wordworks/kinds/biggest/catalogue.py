"""The rounds file: a round is declared by its constraints, from which its wording and patterns are made."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from wordworks.kinds.biggest.conditions import Constraint, Constraints
from wordworks.kinds.biggest.raw_pattern import check_pattern
from wordworks.languages.alphabet import Alphabet
from wordworks.reading.fields import Label, Section
from wordworks.reading.toml_file import TomlFile
from wordworks.reading.word_list import MAX_LETTERS
from wordworks.schedule.model import AnyGame
from wordworks.support.plurals import counted
from wordworks.warehouse import loader

ROUNDS_FILE = "rounds.toml"
# In the order that a combination is worded.
KINDS = (
    "starts_with", "ends_with", "contains", "in_sequence", "uses_all", "has_exactly", "only_uses", "avoids",
    "pattern",
)  # fmt: skip
LETTERS_WITH_BITS = 62


def _folded(most: int) -> AfterValidator:
    def fold(text: str, info: ValidationInfo) -> str:
        if not (letters := _alphabet_in(info).fold(text)) or " " in text:
            raise ValueError("it should be letters of the game's alphabet, with no spaces")
        if len(letters) > most:
            raise ValueError(f"it should have at most {counted(most, 'letter')}")
        return letters

    return AfterValidator(fold)


def _alphabet_in(info: ValidationInfo) -> Alphabet:
    assert isinstance(info.context, Alphabet)
    return info.context


def _pattern(text: str, info: ValidationInfo) -> str:
    return check_pattern(text, _alphabet_in(info))


def _bits(letters: str, alphabet: Alphabet) -> int:
    """As in sql/kinds/biggest/_letter_bits.sql."""
    return sum(1 << at for at, each in enumerate(alphabet.characters[:LETTERS_WITH_BITS]) if each in letters)


Letters = Annotated[str, _folded(MAX_LETTERS)]
Letter = Annotated[str, _folded(1)]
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
    uses_all: Annotated[str, _folded(9)] | None = None
    has_exactly: Counts | None = None
    only_uses: Letters | None = None
    avoids: Letters | None = None
    pattern: Annotated[str, AfterValidator(_pattern)] | None = None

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

    def constraints(self, maker: Constraints) -> list[Constraint]:
        parts: list[Constraint] = [getattr(maker, kind)(getattr(self, kind)) for kind in self.kinds]
        if self.starts_with and self.starts_with == self.ends_with:
            parts[:2] = [maker.starts_and_ends_with(self.starts_with)]
        return parts

    def row(self, maker: Constraints) -> tuple[Any, ...]:
        """The round in the order of ROUND_COLUMNS."""
        parts, alphabet = self.constraints(maker), maker.alphabet
        wording = (self.rule or self.prompt or "") if self.pattern else maker.together(parts)
        checks = [condition for part in parts for condition in part.conditions]
        required = "".join(part.required for part in parts)
        ruled_out = "".join(part.ruled_out for part in parts)
        return (
            self.id,
            self.rule or wording,
            self.prompt or maker.prompt(wording),
            self.kinds[0] if len(self.kinds) == 1 else "combination",
            [check.pattern for check in checks],
            [check.need for check in checks],
            list(dict.fromkeys(self.highlight or required)),
            # Where signs join a letter, its key is needed for other tiles too.
            [] if alphabet.clusters else sorted(set(ruled_out + (self.unselectable_keys or ""))),
            self.examples,
            _bits(required, alphabet),
            _bits(ruled_out, alphabet),
            [check.outline for check in checks if check.outline != "%"],
        )


ROUND_COLUMNS = (
    "id integer, rule text, prompt text, kind text, patterns text[], needs text[], highlight text[], "
    "unselectable_keys text[], examples text[], required_bits bigint, ruled_out_bits bigint, outlines text[]"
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


def rounds_name(scope: AnyGame) -> str:
    return f"{scope.language.kinds_folder}{ROUNDS_FILE}"


def read_catalogues(scope: AnyGame) -> Iterator[tuple[Path, Catalogue]]:
    for file in map(TomlFile, scope.files(rounds_name(scope))):
        yield file.path, file.validate(Catalogue, file.data, context=scope.alphabet)


def read_rounds(scope: AnyGame) -> list[Round]:
    """A site's round replaces the bundled one with the same id."""
    by_id: dict[int, Round] = {}
    for path, catalogue in read_catalogues(scope):
        for id_ in list(by_id) if catalogue.remove == "all" else catalogue.remove:
            if not by_id.pop(id_, None):
                scope.warn(f"{path}: remove names the round {id_}, which is not a bundled one.")
        by_id |= {entry.id: entry for entry in catalogue.round}
    return list(by_id.values())


def round_rows(scope: AnyGame, entries: list[Round]) -> Iterator[tuple[Any, ...]]:
    maker = Constraints(scope.alphabet, scope.texts)
    return (entry.row(maker) for entry in entries)


@loader(ROUND_COLUMNS)
def rounds(scope: AnyGame) -> Iterator[tuple[Any, ...]]:
    return round_rows(scope, read_rounds(scope))
