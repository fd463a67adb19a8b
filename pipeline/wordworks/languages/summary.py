"""What the build says of a language."""

from wordworks.languages.scope import LanguageScope
from wordworks.support.plurals import counted

WORDS_NAMED = 20


def summarise(scope: LanguageScope) -> str:
    """A line for the end of the build. It also warns of a site's own answers that cannot be used as they are."""
    if scope.language.settings.answers:
        folder = scope.language.folder
        lacking = {
            "(from lexicon where not blocked)": f"left out, as blocked or removed ({folder}/allow.txt may lift a block)"
        }
        if scope.value("from definitions select count(*)"):
            lacking["definitions"] = f"without a definition ({folder}/definitions.csv can give one)"
        for table, remark in lacking.items():
            query = f"from raw.own_answers anti join {table} using (word) select distinct word order by word"
            if words := [scope.alphabet.shown(word) for word in scope.column(query)]:
                shown = ", ".join(words[:WORDS_NAMED]) + (", ..." if len(words) > WORDS_NAMED else "")
                scope.warn(f"{counted(len(words), 'own answer')} {remark}: {shown}")
    [counts] = scope.rows(
        "from lexicon select count(*), count(*) filter (recognisable), count(*) filter (blocked)"
    )
    return "{:,} words ({:,} well known, {:,} blocked)".format(*counts)
