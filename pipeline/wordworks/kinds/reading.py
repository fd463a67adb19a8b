"""A game offers only words that were read. This finds those that it lacks, for a maintainer to read."""

from pathlib import Path

from wordworks.languages.lists import READ
from wordworks.reading.text import read_text
from wordworks.schedule.model import AnyGame
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.plurals import numbers

ENOUGH_ANSWERS = 100
HEADING = """\
# Candidates for {game}, commonest first. Every word in this file counts as read, and may be shown to players.
# Delete each that is unfit, or better, move it to block.txt, mature.txt, names.txt or obscure.txt.
"""


def require_read_words(game: AnyGame) -> None:
    def too_few() -> list[int]:
        return game.column(
            """from lexicon select n_letters where n_letters in ? group by n_letters
            having count(*) filter (exclusion is null) < least(?, count(*) filter (exclusion = 'unread')) order by 1""",
            *(game.settings.dealt_lengths, ENOUGH_ANSWERS),
        )

    if lengths := game.settings.dealt_lengths and game.cached("lengths that lack read words", too_few):
        raise too_few_read(game.id, game.language.name, lengths)


def too_few_read(game_id: str, language: str, lengths: list[int]) -> UserError:
    return UserError(
        f"{game_id} needs {language} words of {numbers(lengths)} letters, and too few were read. "
        "Words that are chosen by rule alone can be obscene.",
        remedy=f"Run `wordworks candidates {game_id}`, and read the list that it writes. Or choose another length.",
    )


def write_candidates(game: AnyGame, query: str, lengths: list[int]) -> tuple[Path, int]:
    """Adds the query's words that nobody has read to the site's own list. Returns its path, and their number."""
    spellings = game.column(
        f"""from lexicon select spelling
        where n_letters in $1 and not offerable and not blocked and word in ({query})
        order by n_letters, zipf desc, word""",
        lengths,
    )
    path = game.own_file(f"{game.language.folder}/{READ}.txt")
    if spellings:
        earlier = read_text(path, game.alphabet.for_readers.code_page) + "\n" if path.exists() else ""
        atomic.write_text(
            path, earlier + HEADING.format(game=game.id) + "".join(f"{each}\n" for each in spellings)
        )
    return path, len(spellings)
