"""All that a build knows about one word."""

from collections.abc import Iterator
from pathlib import Path

from wordworks.analysis.database import Database, open_database
from wordworks.analysis.english_facts import english_facts
from wordworks.analysis.facts import listed
from wordworks.analysis.french_facts import french_facts
from wordworks.errors import UserError, printable
from wordworks.reading.text import fold
from wordworks.tabular import aligned


def explain(db: Path, spelling: str, other_spelling: str | None = None) -> str:
    word = _folded(spelling)
    other = None if other_spelling is None else _folded(other_spelling)
    with open_database(db) as database:
        if other:
            return printable("\n".join(_pair(database, word, other)))
        return "\n\n".join(_sections(database, word)) or _unknown(database, word)


def _folded(spelling: str) -> str:
    if word := fold(spelling.strip()):
        return word
    raise UserError(
        f'"{spelling}" cannot be a word.', remedy="Give one word, of letters only. Accents are fine."
    )


def _sections(database: Database, word: str) -> Iterator[str]:
    for language, find_facts in (("English", english_facts), ("French", french_facts)):
        if facts := list(find_facts(database, word)):
            # A label is written once, however many lines it has.
            above = ["", *(label for label, _ in facts)]
            rows = [("" if label == above[at] else label, text) for at, (label, text) in enumerate(facts)]
            yield f"{word.upper()} in {language}\n{aligned(rows, indent='  ')}"


def _pair(database: Database, word: str, other: str) -> list[str]:
    if not database.has("proxle_vectors"):
        raise UserError("two words are compared by Proxle, which is not in this build.", file=database.file)
    from wordworks.games.proxle import describe_pair

    return describe_pair(database.connection, word, other)


def _unknown(database: Database, word: str) -> str:
    known = "from words select word, zipf, blocked"
    if database.has("french_words"):
        known += " union all from french_words select word, zipf, blocked"
    near = database.column(
        f"""from ({known}) select word
        where abs(length(word) - length($1)) <= 2 and damerau_levenshtein(word, $1) <= 2
        group by word having not bool_or(blocked)
        order by damerau_levenshtein(word, $1), max(zipf) desc, word limit 5""",
        word,
    )
    lists = "english/add.txt or french/add.txt" if len(word) == 4 else "english/add.txt"
    lines = [
        f"{word.upper()} is not in this build, so no game accepts it.",
        *([f"Nearest in spelling: {listed(each.upper() for each in near)}."] if near else []),
        *([] if len(word) == 4 else ["French words are kept only if they have four letters."]),
        f"To add it, put it in {lists}, see that remove.txt does not have it, and build again.",
    ]
    return "\n".join(lines)
