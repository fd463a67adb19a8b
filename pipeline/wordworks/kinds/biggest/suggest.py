"""Proposes new rounds. Ideas are run through the same jobs as the catalogue, and SQL picks the fun ones."""

import json
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any

from wordworks.kinds.biggest.catalogue import ROUND_COLUMNS, Round, read_catalogues, read_rounds, round_rows
from wordworks.schedule.model import AnyGame
from wordworks.support.errors import printable
from wordworks.support.toml_lines import toml_lines
from wordworks.warehouse import Loader, loader

TRIED_PER_WANTED = 4
FEWEST_TRIED = 40
FIRST_ROUNDS = 200


@dataclass(frozen=True)
class Suggestion:
    id: int
    declaration: dict[str, Any]
    remark: str

    def as_toml(self) -> str:
        return f"\n# {printable(self.remark)}\n[[round]]\nid = {self.id}\n{toml_lines(self.declaration)}"


@loader("id integer, family text")
def tried_ideas(_: AnyGame) -> tuple[()]:
    """There are none unless rounds are being suggested."""
    return ()


def first_catalogue(scope: AnyGame) -> str:
    heading = "# Rounds that `wordworks rounds suggest` found. Delete any that is dull or unfit. An id never changes.\n"
    return heading + "".join(each.as_toml() for each in suggest_rounds(scope, FIRST_ROUNDS, scope.seed))


def suggest_rounds(scope: AnyGame, count: int, seed: int, tries: int = FEWEST_TRIED) -> list[Suggestion]:
    """Tries at least `tries` ideas of each family.

    Takes over the scope's rounds tables, so it must not be one that gets published.
    """
    existing = read_rounds(scope)
    # Above the bundled ids too, even those that the site removes: an id is never used again.
    first_id = 1 + max((entry.id for _, file in read_catalogues(scope) for entry in file.round), default=0)
    ideas = dict(enumerate(_sample_ideas(scope, count, tries, Random(seed)), start=first_id))
    tried = [
        Round.model_validate({"id": id_, **idea}, context=scope.alphabet) for id_, (_, idea) in ideas.items()
    ]
    scope.use(Loader("rounds", ROUND_COLUMNS, lambda _: round_rows(scope, existing + tried)))
    scope.use(tried_ideas._replace(read=lambda _: [(id_, family) for id_, (family, _) in ideas.items()]))
    picked = scope.rows(
        """from stage.round_suggestions join rounds using (id)
        select id,
            format('{}: {:,} everyday answers, from {} to {}', rule, n_everyday, array_to_string(examples, ', '), good)
        order by turn, family limit ?""",
        count,
    )
    return [
        Suggestion(new_id, ideas[id_][1], scope.alphabet.written(remark))
        for new_id, (id_, remark) in enumerate(picked, start=first_id)
    ]


def _sample_ideas(scope: AnyGame, count: int, tries: int, random: Random) -> list[tuple[str, dict[str, Any]]]:
    ideas = scope.rows("from stage.round_ideas order by all")
    random.shuffle(ideas)
    families = {family for family, _ in ideas}
    quota = max(tries, TRIED_PER_WANTED * count // max(len(families), 1))
    taken: Counter[str] = Counter()
    sample = []
    for family, declaration in ideas:
        taken[family] += 1
        if taken[family] <= quota:
            sample.append((family, json.loads(scope.alphabet.written(declaration))))
    return sample
