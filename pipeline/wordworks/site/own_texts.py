"""A maintainer's own interface texts, laid over the bundled ones."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from wordworks.reading.toml_file import Location, TomlFile
from wordworks.site.texts import FALLBACK, load_texts
from wordworks.support.errors import did_you_mean
from wordworks.support.messages import PLACEHOLDER, PLURAL_FORMS

Key = tuple[str, ...]
GROUPS = ("script", "terminal")
"""A key may leave these out."""
NOT_TEXTS = ("plurals", "ordinals", "thousands", "firstWeekday", "phrases", "parts")
MET_FIRST = (
    "help", "helpGoal", "helpDaily", "play", "enter", "close", "menu", "statistics", "today", "practice", "archive",
    "giveUp", "cancel", "result", "share", "copied", "played", "winRate", "streak", "bestStreak", "distribution",
    "nextPuzzle", "number", "find", "guessesUsed", "guessesLeft", "wrongLength", "notAWord", "repeated", "solved",
    "won", "praise", "gameOver", "reveal", "answerWas", "letters",
    "states.correct", "states.present", "states.absent",
)  # fmt: skip


def flattened(texts: Mapping[str, Any], above: Key = ()) -> Iterator[tuple[Key, Any]]:
    """Each text with its key. A message with plural forms is one text."""
    for name, value in texts.items():
        if name in NOT_TEXTS:
            continue
        if isinstance(value, dict) and not all(
            form.isdigit() or form in PLURAL_FORMS.values() for form in value
        ):
            yield from flattened(value, (*above, *name.split(".")))
        else:
            yield (*above, *name.split(".")), value


def overridden(texts: dict[str, Any], tables: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Changes `texts`. A key that they lack, or have with other placeholders, is meant for another kind's."""
    bundled = dict(flattened(texts))
    for key, value in (entry for table in tables for entry in flattened(table)):
        for *above, name in _meant(key, bundled):
            if not _objection(value, bundled[*above, name]):
                table = texts
                for part in above:
                    table = table[part]
                table[name] = value
    return texts


def check_texts(file: TomlFile, at: Location, table: Mapping[str, Any], kinds: Sequence[str]) -> None:
    """Each text must fit one of the core's or of these kinds'."""
    known = [dict(flattened(load_texts(FALLBACK, kind))) for kind in kinds] if table else []
    for key, value in flattened(table):
        objections = [_objection(value, texts[each]) for texts in known for each in _meant(key, texts)]
        if not objections:
            names = {".".join(each[each[0] in GROUPS :]) for texts in known for each in texts}
            hint = did_you_mean(".".join(key), names)
            remedy = (f"{hint} " if hint.startswith("Did") else "") + "`wordworks texts` lists them all."
            raise file.error([*at, *key], f'there is no text called "{".".join(key)}".', remedy)
        if all(objections):
            raise file.error([*at, *key], f'the text "{".".join(key)}" {objections[0]}.')


def _meant(key: Key, texts: Mapping[Key, Any]) -> list[Key]:
    """The text with this key, and any twin of it in a group."""
    found = [each for each in (key, *((group, *key) for group in GROUPS)) if each in texts]
    return [each for each in found if texts[each] == texts[found[0]]]


def _objection(own: Any, bundled: Any) -> str | None:
    if isinstance(bundled, list):
        fits = isinstance(own, list) and len(own) == len(bundled)
        fits = fits and not any(map(_objection, own, bundled))
        return None if fits else f"should be a list like {bundled}"
    allowed = {match[0] for form in _forms(bundled) for match in PLACEHOLDER.finditer(form)}
    allowed |= {f"{{{PLACEHOLDER.findall(each)[0][0]}}}" for each in allowed}
    if isinstance(bundled, dict):
        allowed.add("{count}")
    if not all(isinstance(form, str) for form in _forms(own)):
        return "should be text in quotes"
    if isinstance(own, dict) and not (isinstance(bundled, dict) and "other" in own):
        return 'needs the plural form "other"' if isinstance(bundled, dict) else "has no plural forms"
    used = (match[0] for form in _forms(own) for match in PLACEHOLDER.finditer(form))
    stray = next((each for each in used if each not in allowed), None)
    return stray and f"cannot have {stray}: it takes {', '.join(sorted(allowed)) or 'no placeholder'}"


def _forms(message: Any) -> list[Any]:
    return list(message.values()) if isinstance(message, dict) else [message]
