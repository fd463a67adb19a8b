"""A Wordle's charts in the report."""

from wordworks.analysis.funnel import answers_by_length
from wordworks.schedule.model import AnyGame
from wordworks.site.chart import Chart, rows_of, share


def answers(scope: AnyGame) -> Chart:
    return answers_by_length(scope, "wordle_answers")


def difficulty(scope: AnyGame) -> Chart:
    counts = scope.rows(
        """from wordle_difficulty
        select n_letters || ' letters', count_if(guesses <= 2), count_if(guesses = 3), count_if(guesses = 4),
            count_if(guesses >= 5)
        group by n_letters order by n_letters"""
    )
    quick, total = scope.rows("from wordle_difficulty select count(*) filter (guesses <= 3), count(*)")[0]
    return Chart(
        title="Answers by difficulty",
        sentence="The guesses that a solver needs when it knows the list of answers and always splits it into "
        f"the most groups. It finds {share(quick, total)} of them within three.",
        axis="Length",
        series=["1 or 2 guesses", "3", "4", "5 or more"],
        ordered=True,
        rows=rows_of(counts),
    )
