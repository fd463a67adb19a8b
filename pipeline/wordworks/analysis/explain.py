"""All that a build knows about one word."""

from collections.abc import Iterator
from pathlib import Path

from wordworks.analysis.database import BuiltLanguage, Database, open_database
from wordworks.analysis.facts import listed
from wordworks.analysis.questions import Analyses
from wordworks.analysis.word_facts import Fact, word_facts
from wordworks.support.errors import UserError, printable
from wordworks.support.tabular import aligned

Words = dict[str, str]
"""A word as each language that can write it would play it, by the language's code."""


def explain(kinds: Analyses, db: Path, spelling: str, other_spelling: str | None = None) -> str:
    with open_database(db) as database:
        words = _folded(database, spelling)
        if other_spelling is not None:
            return printable("\n\n".join(_pairs(kinds, database, words, _folded(database, other_spelling))))
        return "\n\n".join(_sections(kinds, database, words)) or _unknown(database, words)


def _folded(database: Database, spelling: str) -> Words:
    alphabets = {code: language.alphabet for code, language in database.languages.items()}
    folded = {
        code: alphabet.written(alphabet.fold(spelling.strip()) or "") for code, alphabet in alphabets.items()
    }
    if words := {code: word for code, word in folded.items() if word}:
        return words
    raise UserError(
        f'"{spelling}" cannot be a word in {listed(each.name for each in database.languages.values())}.',
        remedy="Give one word, of letters only. Accents are fine.",
    )


def _sections(kinds: Analyses, database: Database, words: Words) -> Iterator[str]:
    for code, word in words.items():
        language = database.languages[code]
        if facts := list(_facts(kinds, database, language, word)):
            # A label is written once, however many lines it has.
            above = ["", *(label for label, _ in facts)]
            rows = [("" if label == above[at] else label, text) for at, (label, text) in enumerate(facts)]
            yield printable(f"{_shown(language, word)} in {language.name}\n") + aligned(rows, indent="  ")


def _facts(kinds: Analyses, database: Database, language: BuiltLanguage, word: str) -> Iterator[Fact]:
    games = [game for game in database.games if game.language == language.code]
    database.look_in(language.schema)
    facts = list(word_facts(database, language, word))
    if not facts:
        accepting = []
        for game in games:
            database.look_at(game)
            if (table := kinds[game.kind].further_words) and database.is_in(table, word):
                accepting.append(game)
        if games := accepting:
            labels = listed(game.label for game in games)
            facts = [
                ("From", f"no list: it is a regular form of a dictionary word, so only {labels} accepts it")
            ]
    yield from facts
    for game in games:
        database.look_at(game)
        yield from ((game.label, line) for line in kinds[game.kind].facts(database, game, word))


def _pairs(kinds: Analyses, database: Database, words: Words, others: Words) -> Iterator[str]:
    games = [game for game in database.games if game.language in words.keys() & others.keys()]
    able = [(game, describe) for game in games if (describe := kinds[game.kind].describe_pair)]
    if not able:
        raise UserError(
            "no game in this build compares two words.", file=database.file, remedy="Give one word."
        )
    for game, describe in able:
        database.look_at(game)
        heading = [game.label] if len(able) > 1 else []
        yield "\n".join(heading + describe(database, words[game.language], others[game.language]))


def _unknown(database: Database, words: Words) -> str:
    languages = [database.languages[code] for code in words]
    word = words[languages[0].code]
    database.look_in()
    near = database.column(
        """from lexicon select word
        where abs(length(word) - length($1)) <= 2 and damerau_levenshtein(word, $1) <= 2 and language in $2
        group by word having not bool_or(blocked)
        order by damerau_levenshtein(word, $1), max(zipf) desc, word limit 5""",
        word,
        list(words),
    )
    lists = " or ".join(f"{language.folder}/add.txt" for language in languages)
    lines = [
        f"{_shown(languages[0], word)} is not in this build, so no game accepts it.",
        *([f"Nearest in spelling: {listed(each.upper() for each in near)}."] if near else []),
        f"To add it, put it in {lists}, see that remove.txt does not have it, and build again.",
    ]
    return printable("\n".join(lines))


def _shown(language: BuiltLanguage, word: str) -> str:
    return language.alphabet.shown(language.alphabet.fold(word) or word)
