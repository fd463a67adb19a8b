"""The answers of the guessing games, by length and by difficulty."""

from wordworks.report.chart import Chart, rows_of, share
from wordworks.warehouse import Warehouse


def wordle_answers(warehouse: Warehouse) -> Chart:
    return _by_length(warehouse, "Wordle", "wordle_answers")


def proxle_answers(warehouse: Warehouse) -> Chart:
    return _by_length(warehouse, "Proxle", "proxle_answers")


def _by_length(warehouse: Warehouse, game: str, table: str) -> Chart:
    counts = warehouse.rows(
        f"""from {table} as answer join words using (word)
        select words.n_letters || ' letters', count_if(words.zipf >= 4),
            count_if(words.zipf >= 3 and words.zipf < 4), count_if(words.zipf < 3)
        group by words.n_letters order by words.n_letters"""
    )
    return Chart(
        title=f"{game} answers by length",
        sentence=f"The {sum(sum(row[1:]) for row in counts):,} answers, by how often English uses them. "
        "A very common word comes up at least ten times in a million words, and a common one at least once.",
        axis="Length",
        series=["Very common", "Common", "Less common"],
        ordered=True,
        rows=rows_of(counts),
    )


def wordle_difficulty(warehouse: Warehouse) -> Chart:
    counts = warehouse.rows(
        """from wordle_difficulty
        select n_letters || ' letters', count_if(guesses <= 2), count_if(guesses = 3), count_if(guesses = 4),
            count_if(guesses >= 5)
        group by n_letters order by n_letters"""
    )
    quick, total = warehouse.rows("from wordle_difficulty select count(*) filter (guesses <= 3), count(*)")[0]
    return Chart(
        title="Wordle answers by difficulty",
        sentence="The guesses that a solver needs when it knows the list of answers and always splits it into "
        f"the most groups. It finds {share(quick, total)} of them within three.",
        axis="Length",
        series=["1 or 2 guesses", "3", "4", "5 or more"],
        ordered=True,
        rows=rows_of(counts),
    )
