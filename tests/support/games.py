"""What the tests that cover every game need to know of each."""

from typing import NamedTuple

from tests.support.player import TODAY


class Script(NamedTuple):
    guess: str
    """A query for a word that is accepted as today's first move, and does not end the game."""
    winning: str
    """A query for the list of words that win today, from the start."""
    answered: str
    """A selector that matches once for each move that was answered."""
    draft: str
    ending: str
    """A selector that is visible once the game is over."""
    meaning: str
    """A selector for what the result says about the word."""
    themes: tuple[str | None, ...] = (None,)


DAY = f"day = '{TODAY}'"
SCRIPTS = {
    "wordle": Script(
        "select 'aahed'",
        f"from wordle_schedule select [word] where {DAY} and n_letters = 5",
        "#rows .row",
        "#draft",
        "#result",
        "#definition",
        ("classic", "neon", "sunset", "light", "contrast"),
    ),
    "biggest": Script(
        f"from rounds_schedule join rounds using (id) select examples[1] where {DAY} and position = 1",
        f"from rounds_schedule join rounds using (id) select list(examples[1] order by position) where {DAY}",
        "#map .done",
        "#guess",
        "#results",
        "#results .meaning",
    ),
    "cacaple": Script(
        f"from ladder_schedule join ladder_edges using (word) select min(neighbour) where {DAY}",
        f"""with recursive walk (target, word, distance) as (
            from ladder_schedule select target, word, par where {DAY}
            union all
            from walk select target, (
                from ladder_edges as edge join ladder_distances as next on next.word = neighbour
                select min(neighbour)
                where edge.word = walk.word and next.target = walk.target and next.distance = walk.distance - 1
            ), distance - 1 where distance > 0
        ) from walk select list(word order by distance desc)[2:]""",
        "#rungs li:not(:first-child)",
        "#draft",
        "#outcome",
        "#outcome .definition",
    ),
    "proxle": Script(
        "select 'house'",
        f"from proxle_schedule select [word || ' ' || slot] where {DAY}",
        "#guesses > li",
        "#draft",
        "#outcome",
        "#outcome .definition",
        ("dark", "light"),
    ),
}
