"""What the analysts' commands say of Proxle."""

import re
from collections.abc import Iterator

from wordworks.analysis.database import BuiltGame, Database
from wordworks.analysis.facts import listed, scheduled
from wordworks.analysis.moves import Columns, guess, puzzle_field
from wordworks.analysis.questions import WITHDRAWN, Analysis, Subject
from wordworks.kinds.proxle import calibration
from wordworks.reading.backup import Play

PLACED_WORD = re.compile(r"([0-2])([^ ]{3,5})(?: ([0-9]{1,3}) .*)?")


def facts(database: Database, _: BuiltGame, word: str) -> Iterator[str]:
    if not 3 <= len(word) <= 5:
        yield "not accepted: it takes 3 to 5 letters"
    elif database.is_in("proxle_answers", word):
        yield "accepted, and an answer"
        nearest = database.rows(
            "from proxle_neighbours select neighbour, similarity where word = ? order by rank, neighbour limit 5",
            word,
        )
        yield "nearest in meaning: " + listed(f"{near.upper()} {cosine:.2f}" for near, cosine in nearest)
    elif not database.is_in("proxle_vectors", word):
        yield "accepted, but with no reading of its meaning, so not an answer"
    elif database.first("from lexicon select 1 where word = ? and exclusion is not null", word):
        yield "accepted, but not an answer"
    else:
        yield "accepted, but not an answer: it takes only frequent words with one clear meaning"
    days = database.rows(
        """from proxle_schedule select day, number, withdrawn, coalesce(', from slot ' || slot, '')
        where word = ? order by day""",
        word,
    )
    yield from scheduled(days, could_be=database.is_in("proxle_answers", word))


def describe_pair(database: Database, word: str, other: str) -> list[str]:
    """What a player who guesses `other` is shown when the answer is `word`."""
    if unread := [
        each for each in dict.fromkeys([word, other]) if not database.is_in("proxle_vectors", each)
    ]:
        reason = "only dictionary words of 3 to 5 letters that are frequent or defined have one"
        return [f"{each.upper()} has no reading: {reason}." for each in unread]
    cosine, closer, common = database.first(
        """from proxle_common_words
        select similarity($1, $2) as cosine, count(*) filter (similarity($1, word) > similarity($1, $2)), count(*)
        where word <> $1""",
        word,
        other,
    )
    [degrees] = database.first("from proxle_scale select count(*) where least_cosine <= ?", cosine)
    degrees = calibration.FOUND if word == other else degrees
    lines = [
        f"Guessing {other.upper()} when the answer is {word.upper()}",
        f"Cosine       {cosine:.3f}",
        f"Temperature  {degrees}% ({calibration.label(degrees)})",
    ]
    return lines if word == other else [*lines, f"Rank         {closer + 1:,} among {common:,} common words"]


def describe_move(play: Play, position: int) -> Columns:
    columns = {"answer": puzzle_field(play, "word", str)}
    if not (placed := PLACED_WORD.fullmatch(play.moves[position])):
        return columns
    slot, word, degrees = placed.groups()
    # The answer itself is saved with no reading, and is shown as 100.
    temperature = calibration.FOUND if word == columns["answer"] else degrees and int(degrees)
    return columns | guess(word) | {"slot": int(slot), "temperature": temperature}


ANALYSIS = Analysis(
    facts=facts,
    describe_pair=describe_pair,
    describe_move=describe_move,
    move_columns={
        "slot": ("integer", "Proxle: the slot of the guess's first letter, from 0."),
        "temperature": ("integer", "Proxle: the reading that the guess was given, from 0 to 100."),
    },
    subjects=(
        Subject("answers", "proxle_answers", "word"),
        Subject("days", "proxle_schedule", f"day, word, slot, number, {WITHDRAWN}", dated=True),
    ),
)
