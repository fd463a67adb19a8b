"""What the analysts' commands say of a Wordle."""

from collections.abc import Iterator

from wordworks.analysis.database import BuiltGame, Database
from wordworks.analysis.facts import listed, scheduled
from wordworks.analysis.moves import Columns, guess, puzzle_field
from wordworks.analysis.questions import WITHDRAWN, Analysis, Subject
from wordworks.reading.backup import Play
from wordworks.support.plurals import numbers


def facts(database: Database, game: BuiltGame, word: str) -> Iterator[str]:
    if not database.is_in("wordle_guesses", word):
        lengths = database.column("from wordle_guesses select distinct n_letters order by 1")
        yield f"not accepted: it takes {numbers(lengths)} letters"
    elif answer := database.first(
        """from wordle_difficulty join wordle_openers using (word, n_letters)
        select guesses, rank, count(*) over (partition by n_letters) qualify word = ?""",
        word,
    ):
        yield "accepted, and an answer"
        yield "the solver finds it on guess {}; as an opener it ranks {:,} of {:,}".format(*answer)
        if themes := database.column("from wordle_themes select theme where word = ? order by theme", word):
            yield f"theme: {listed(themes)}"
    else:
        yield "accepted, but not an answer"
    days = database.rows(
        "from wordle_schedule select day, number, withdrawn, '' where word = ? order by day", word
    )
    yield from scheduled(days, could_be=database.is_in("wordle_answers", word))


def describe_move(play: Play, position: int) -> Columns:
    return {"answer": puzzle_field(play, "answer", str)} | guess(play.moves[position])


ANALYSIS = Analysis(
    facts=facts,
    further_words="wordle_guesses",
    describe_move=describe_move,
    subjects=(
        Subject("guesses beyond the dictionary", "wordle_guesses", "word", "where not in_dictionary"),
        Subject("answers", "wordle_answers", "word"),
        Subject(
            "days",
            "wordle_schedule",
            f"day || ' length ' || n_letters, word, number, {WITHDRAWN}",
            dated=True,
        ),
    ),
)
