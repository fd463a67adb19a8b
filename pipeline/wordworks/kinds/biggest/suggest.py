"""Proposes new rounds. Ideas are run through the same jobs as the catalogue, and SQL picks the fun ones."""

import json
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any

from wordworks.kinds.biggest.catalogue import ROUND_COLUMNS, ROUNDS_FILE, Catalogue, Round, read_rounds
from wordworks.reading.toml_file import read_toml
from wordworks.schedule.model import AnyGame
from wordworks.warehouse import Loader

TRIED_PER_WANTED = 4
FEWEST_TRIED = 40


@dataclass(frozen=True)
class Suggestion:
    id: int
    declaration: dict[str, Any]
    remark: str

    def as_toml(self) -> str:
        keys = "".join(f"{key} = {_toml(value)}\n" for key, value in self.declaration.items())
        return f"[[round]]\nid = {self.id}\n{keys}"


def suggest_rounds(scope: AnyGame, count: int, seed: int, tries: int = FEWEST_TRIED) -> list[Suggestion]:
    """Tries at least `tries` ideas of each family.

    Takes over the scope's rounds tables, so it must not be one that gets published.
    """
    existing = read_rounds(scope)
    # Above the bundled ids too, even those that the site removes: an id is never used again.
    files = (read_toml(path, Catalogue) for path in scope.files(ROUNDS_FILE))
    first_id = 1 + max((entry.id for file in files for entry in file.round), default=0)
    ideas = dict(enumerate(_sample_ideas(scope, count, tries, Random(seed)), start=first_id))
    tried = [Round(id=id_, **declaration) for id_, (_, declaration) in ideas.items()]
    scope.use(Loader("rounds", ROUND_COLUMNS, lambda _: (entry.row() for entry in existing + tried)))
    families = [(id_, family) for id_, (family, _) in ideas.items()]
    scope.use(Loader("tried_ideas", "id integer, family text", lambda _: families))
    picked = scope.rows(
        """from stage.round_suggestions join rounds using (id) join round_stats using (id)
        select id, rule, n_everyday, examples, longest_everyday, longest order by turn, family limit ?""",
        count,
    )
    return [
        Suggestion(
            new_id,
            ideas[id_][1],
            f"{rule}: {everyday:,} everyday answers, from {', '.join(examples)} to {good}; best {best}",
        )
        for new_id, (id_, rule, everyday, examples, good, best) in enumerate(picked, start=first_id)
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
            sample.append((family, json.loads(declaration)))
    return sample


def _toml(value: str | dict[str, int]) -> str:
    if isinstance(value, str):
        return json.dumps(value)
    return f"{{ {', '.join(f'{letter} = {times}' for letter, times in value.items())} }}"
