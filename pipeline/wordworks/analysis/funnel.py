"""The report's charts of curation: how many words each rule leaves, and what the answers are like."""

from wordworks.languages.scope import WordScope
from wordworks.site.chart import Chart, Row, rows_of, share
from wordworks.warehouse import Scope

# A word has only one reason, so the order here changes no total.
STAGES = {
    "blocked": "Not offensive",
    "unlisted": "On the site’s own list",
    "name": "Not a name",
    "obscure": "Not listed as obscure",
    "variant": "Not a variant spelling",
    "foreign": "Not an English word",
    "unattested": "Has a known lemma",
    "inflection": "Not an inflection",
    "unsuitable": "Suits an answer",
    "rare": "Common enough",
    "undefined": "Has a definition",
    "unread": "Was read",
}


def funnel(language: WordScope) -> Chart:
    removed = dict(language.rows("from lexicon select exclusion, count(*) group by 1"))
    left = total = sum(removed.values())
    rows = [Row(label="In the dictionary", values=[total])]
    for reason in (reason for reason in STAGES if reason in removed):
        left -= removed[reason]
        rows.append(Row(label=STAGES[reason], values=[left]))
    return Chart(
        title=f"{language.language.name}: from dictionary to answers",
        sentence=f"Each bar is the words left after one more rule. All {total:,} can be played, "
        f"and {left:,} ({share(left, total)}) are fit to be an answer.",
        axis="Rule",
        series=["Words left"],
        rows=rows,
    )


def answers_by_length(game: Scope, table: str) -> Chart:
    """For a kind that has a table of answers."""
    counts = game.rows(
        f"""from {table} as answer join lexicon using (word)
        select lexicon.n_letters || ' letters', count_if(lexicon.zipf >= 4),
            count_if(lexicon.zipf >= 3 and lexicon.zipf < 4), count_if(lexicon.zipf < 3)
        group by lexicon.n_letters order by lexicon.n_letters"""
    )
    return Chart(
        title="Answers by length",
        sentence=f"The {sum(sum(row[1:]) for row in counts):,} answers, by how often they are used. "
        "A very common word comes up at least ten times in a million words, and a common one at least once.",
        axis="Length",
        series=["Very common", "Common", "Less common, or not counted"],
        ordered=True,
        rows=rows_of(counts),
    )
