"""What the build says of a language."""

from collections.abc import Iterable

from wordworks.languages.language import alphabet_of
from wordworks.support.plurals import counted, numbers
from wordworks.warehouse import Scope

WORDS_NAMED = 20


def summarise(scope: Scope) -> str:
    """A line for the end of the build. It also warns of a site's own answers that cannot be used as they are."""
    if scope.given("settings.answers"):
        folder = scope.given("language.folder")
        lacking = {
            "(from lexicon where not blocked)": f"left out, as blocked or removed ({folder}/allow.txt may lift a block)"
        }
        if not scope.given("language.definition.wiktionary"):
            lacking["definitions"] = f"without a definition ({folder}/definitions.csv can give one)"
        for table, remark in lacking.items():
            query = f"from raw.own_answers anti join {table} using (word) select distinct word order by word"
            if words := [alphabet_of(scope).shown(word) for word in scope.column(query)]:
                shown = ", ".join(words[:WORDS_NAMED]) + ", ..." * (len(words) > WORDS_NAMED)
                scope.remark(f"{counted(len(words), 'own answer')} {remark}: {shown}")
    [counts] = scope.rows(
        "from lexicon select count(*), count(*) filter (recognisable), count(*) filter (blocked)"
    )
    return "{:,} words ({:,} well known, {:,} blocked)".format(*counts)


def warn_of_unread(game: Scope, lengths: Iterable[int]) -> None:
    read = game.given("language.definition.lengths")
    if read and (unread := [length for length in lengths if length not in read]):
        game.remark(
            f"{game.given('game')}: the words of {numbers(unread)} letters were chosen by rule and are unread, "
            "so some will be unfair or coarse. `wordworks schedule show` lists the coming ones."
        )
