"""What the analysts' commands say of Biggest Word."""

import re
from collections.abc import Iterator

from wordworks.analysis.database import BuiltGame, Database
from wordworks.analysis.facts import listed
from wordworks.analysis.moves import Columns, guess
from wordworks.analysis.questions import WITHDRAWN, Analysis, Subject
from wordworks.reading.backup import Play
from wordworks.support.plurals import counted

BEST_ROUNDS_SHOWN = 5
VERDICT = re.compile(r"=[01]+")


def facts(database: Database, _: BuiltGame, word: str) -> Iterator[str]:
    fits = database.rows(
        """from valid_words join round_stats using (id)
        select id, rule, n_letters >= length(longest) where word = ? order by id""",
        word,
    )
    if not fits:
        yield "it fits no round"
        return
    ids = listed(str(id_) for id_, _, _ in fits)
    yield f"accepted for {counted(len(word), 'point')} in {counted(len(fits), 'round')}: {ids}"
    best = [(id_, rule) for id_, rule, is_best in fits if is_best]
    for id_, rule in best[:BEST_ROUNDS_SHOWN]:
        days = database.column("from rounds_schedule select day::text where id = ? order by day", id_)
        yield f"a longest answer to round {id_} ({rule})"
        if days:
            yield f"  which is scheduled on {listed(days)}"
    if len(best) > BEST_ROUNDS_SHOWN:
        yield f"and to {counted(len(best) - BEST_ROUNDS_SHOWN, 'more round')}"


def describe_move(play: Play, position: int) -> Columns:
    ids = play.puzzle if isinstance(play.puzzle, list) else []
    if position >= len(ids):
        return {"kind": "verdict"} if VERDICT.fullmatch(play.moves[position]) else {}
    word = guess(play.moves[position])
    marks = play.moves[-1][1:] if VERDICT.fullmatch(play.moves[-1]) else ""
    return word | {
        "round_id": ids[position] if type(ids[position]) is int else None,
        "valid": marks[position] == "1" if word and len(marks) == len(ids) else None,
    }


ANALYSIS = Analysis(
    facts=facts,
    describe_move=describe_move,
    move_columns={
        "round_id": ("integer", "Biggest Word: the round, as in rounds."),
        "valid": ("boolean", "Biggest Word: the dictionary had the word. Null until the game ends."),
    },
    subjects=(
        Subject(
            "rounds", "rounds", "id, rule, prompt, patterns, examples, n_answers as answers, longest",
            "left join round_stats using (id)",
        ),
        Subject(
            "days", "rounds_schedule", f"day, list(id order by position) as rounds, number, {WITHDRAWN}",
            "group by all", dated=True,
        ),
    ),
)  # fmt: skip
