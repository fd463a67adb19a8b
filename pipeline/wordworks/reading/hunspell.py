"""Expands a Hunspell dictionary (.dic and .aff) into its inflected forms. It makes no compounds."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordworks.reading.text import read_bytes
from wordworks.support.errors import UserError

Flags = frozenset[str]
ENTRY = re.compile(r"((?:\\/|[^/\t])+?)(?:/(\S*)(?:\s|$)|\t|\s+\w\w:|\s+#|\s*$)")
"""A stem and its flags. Any note follows the flags or a tab, or looks like po:noun."""
MOST_STRIPPED = 6
"""No stem that is longer than a word by more than this is tried."""
JOINERS = "-'"
"""An affix with one of these attaches another word, unless it is among the letters. Catalan has hundreds."""
NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX")
"""A form with one of these flags is a word only once it has a further affix."""


class Form(NamedTuple):
    spelling: str
    is_headword: bool
    is_discouraged: bool
    """The dictionary accepts it but never suggests it, as it does with coarse words."""


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: Flags
    combines: bool
    """It may be used together with an affix at the word's other end."""

    @property
    def growth(self) -> int:
        return len(self.add) - len(self.strip)


def entries(dic: str) -> Iterator[tuple[int, str, str]]:
    """The line, stem and flags of each entry of a .dic file. Its first line may count them."""
    for number, line in enumerate(dic.split("\n"), start=1):
        is_count = number <= 2 and re.match(r"\s*\d", line)
        if line[:1] not in "#\t /" and not is_count and (match := ENTRY.match(line)):
            yield number, match[1], match[2] or ""


def stems(dic: Path, aff: Path) -> list[str]:
    return [stem for _, stem, _ in entries(_decoded(dic, _encoding(aff)))]


def expand(dic: Path, aff: Path, most_characters: Callable[[str], int], letters: str = "") -> Iterator[Form]:
    """The forms of each stem, up to as many characters as is given for it. A form may come more than once."""
    rules = _Rules(aff, set(JOINERS) - set(letters))
    listed = entries(_decoded(dic, rules.encoding))
    flagged = [(stem.translate(rules.ignored), rules.flags(flags)) for _, stem, flags in listed]
    forbidden = {stem for stem, flags in flagged if flags & rules.forbidden}
    for stem, flags in flagged:
        longest = most_characters(stem)
        if not flags & (rules.forbidden | rules.only_in_compounds) and len(stem) <= longest + MOST_STRIPPED:
            for spelling in rules.forms(stem, flags, longest):
                if len(spelling) <= longest and spelling not in forbidden:
                    # NFKC, because Dutch stores ij as one character.
                    yield Form(
                        unicodedata.normalize("NFKC", spelling),
                        spelling == stem,
                        bool(flags & rules.discouraged),
                    )


class _Rules:
    def __init__(self, path: Path, joiners: set[str]) -> None:
        self.encoding, self._joiners = _encoding(path), joiners
        lines = [
            (number, line.split())
            for number, line in enumerate(_decoded(path, self.encoding).split("\n"), start=1)
        ]
        options = {fields[0]: fields[1] for _, fields in lines if len(fields) > 1}
        self._flag = re.compile({"long": "..", "num": r"\d+"}.get(options.get("FLAG", ""), "."))
        self.ignored = dict.fromkeys(map(ord, options.get("IGNORE", "")))
        self._aliases = [fields[1] for _, fields in lines if len(fields) > 1 and fields[0] == "AF"]
        self.flags = cache(self._flags)

        def marks(*names: str) -> Flags:
            return frozenset(options[name] for name in names if name in options)

        self.forbidden, self.discouraged = marks("FORBIDDENWORD"), marks("NOSUGGEST")
        self.only_in_compounds, self._not_alone = marks("ONLYINCOMPOUND"), marks(*NOT_ALONE)
        self._circumfix = marks("CIRCUMFIX")
        self._affixes: dict[str, dict[str, list[Affix]]] = {
            "PFX": defaultdict(list),
            "SFX": defaultdict(list),
        }
        combines: dict[tuple[str, str], bool] = {}
        for number, fields in lines:
            if len(fields) > 3 and fields[0] in self._affixes:
                if (group := (fields[0], fields[1])) not in combines:
                    combines[group] = fields[2] == "Y"
                    continue
                try:
                    self._add(fields, combines=combines[group])
                except re.error as error:
                    raise UserError(
                        f"this condition cannot be read: {error}.", file=path, line=number
                    ) from None
        self._reachable = cache(self._within)
        self._suffixes = cache(self._after)

    def forms(self, stem: str, flags: Flags, longest: int) -> Iterator[str]:
        if not flags & self._not_alone:
            yield stem
        yield from self._prefixed(stem, flags, longest, None)
        for first in self._suffixes(flags, longest - len(stem), stem[-2:]):
            if once := _suffixed(stem, first):
                yield from self._finished(once, first, flags | first.flags, longest)
                for second in self._suffixes(first.flags, longest - len(once), once[-2:]):
                    if twice := _suffixed(once, second):
                        yield from self._finished(twice, second, flags | first.flags, longest)

    def _finished(self, word: str, suffix: Affix, flags: Flags, longest: int) -> Iterator[str]:
        if not suffix.flags & self._not_alone:
            yield word
        if suffix.combines:
            yield from self._prefixed(word, flags, longest, suffix)

    def _prefixed(self, word: str, flags: Flags, longest: int, suffix: Affix | None) -> Iterator[str]:
        for prefix in self._reachable("PFX", flags, longest - len(word)):
            if suffix:
                fits = prefix.combines and prefix.flags & self._circumfix == suffix.flags & self._circumfix
            else:
                fits = not prefix.flags & self._not_alone
            if fits and word.startswith(prefix.strip) and prefix.condition.match(word):
                yield prefix.add + word[len(prefix.strip) :]

    def _within(self, end: str, flags: Flags, room: int) -> list[Affix]:
        """The affixes that do not make a word too long. Trying all of them would take minutes in Portuguese."""
        return [
            each for flag in sorted(flags) for each in self._affixes[end].get(flag, ()) if each.growth <= room
        ]

    def _after(self, flags: Flags, room: int, ending: str) -> list[Affix]:
        return [each for each in self._reachable("SFX", flags, room) if ending.endswith(each.strip[-2:])]

    def _add(self, fields: list[str], *, combines: bool) -> None:
        end, flag, strip, addition, condition = (*fields, ".")[:5]
        add, _, flags = addition.partition("/")
        add = add.translate(self.ignored)
        # A condition is a regular expression, but for its hyphens and brackets, which are plain letters.
        pattern = re.sub(r"[^\w.\[\]^]", lambda found: re.escape(found[0]), condition)
        affix = Affix(
            "" if strip == "0" else strip,
            "" if add == "0" else add,
            re.compile(f"{pattern}$" if end == "SFX" else pattern),
            self.flags(flags),
            combines,
        )
        if not affix.flags & (self.forbidden | self.only_in_compounds) and self._joiners.isdisjoint(add):
            self._affixes[end][flag].append(affix)

    def _flags(self, text: str) -> Flags:
        # The first AF line is their count, so an alias's number is its index.
        is_alias = text.isdecimal() and int(text) < len(self._aliases)
        return frozenset(self._flag.findall(self._aliases[int(text)] if is_alias else text))


def _suffixed(word: str, suffix: Affix) -> str | None:
    if word.endswith(suffix.strip) and suffix.condition.search(word):
        return word[: len(word) - len(suffix.strip)] + suffix.add
    return None


def _encoding(aff: Path) -> str:
    named = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?(\S+)", read_bytes(aff))
    return named[1].decode("latin-1") if named else "latin-1"


def _decoded(path: Path, encoding: str) -> str:
    try:
        return re.sub(r"\r\n?", "\n", read_bytes(path).decode(encoding).removeprefix("\ufeff"))
    except (LookupError, UnicodeDecodeError):
        remedy = "The .aff file's SET line must name the encoding of both files, as in SET UTF-8."
        raise UserError(f"it cannot be read as {encoding}.", file=path, remedy=remedy) from None
