"""What differs between two builds."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordworks.analysis.database import Database, connect, database_file
from wordworks.clock import last_frozen_day
from wordworks.tabular import aligned

LINES_SHOWN = 10
SAME = "The builds do not differ."


@dataclass(frozen=True)
class Subject:
    title: str
    table: str
    columns: str
    """The first names a row; the others are compared."""
    clauses: str = ""
    """In these, {db} is the build being read."""
    dated: bool = False

    def query(self, database: Database) -> str:
        return f"select {self.columns} from {database.alias}.{self.table} {self.clauses.format(db=database.alias)}"


WITHDRAWN = "withdrawn is not null as withdrawn"
SUBJECTS = (
    Subject(
        "Inputs", "build_info",
        "kind || ' ' || name, if(kind in ('file', 'own list'), value[:12], value) as value",
    ),
    Subject("Sources", "sources", "name, version"),
    Subject(
        "English words", "words", "word, zipf, everyday, blocked, reason as excluded",
        "left join (from {db}.exclusions where language = 'en') using (word)",
    ),
    Subject("Definitions", "definitions", "word, string_agg(definition, ' | ' order by rank) as text", "group by 1"),
    Subject("French words", "french_words", "word, spellings, zipf, recognisable, blocked"),
    Subject("Wordle guesses beyond the dictionary", "wordle_guesses", "word", "where not in_dictionary"),
    Subject("Wordle answers", "wordle_answers", "word"),
    Subject("Proxle answers", "proxle_answers", "word"),
    Subject(
        "Rounds", "rounds", "id, rule, prompt, patterns, examples, n_answers as answers, longest",
        "left join {db}.round_stats using (id)",
    ),
    Subject("Ladder targets", "ladder_targets", "target, reachable, max_distance, gateways"),
    Subject("Fair ladder starts", "ladder_starts", "word || ' to ' || target, distance", "where fair"),
    Subject("Wordle days", "wordle_schedule", f"day || ' length ' || n_letters, word, number, {WITHDRAWN}", dated=True),
    Subject(
        "Biggest Word days", "rounds_schedule",
        f"day, list(id order by position) as rounds, number, {WITHDRAWN}", "group by all", dated=True,
    ),
    Subject("Cacaple days", "ladder_schedule", f"day, word, target, par, number, {WITHDRAWN}", dated=True),
    Subject("Proxle days", "proxle_schedule", f"day, word, slot, number, {WITHDRAWN}", dated=True),
)  # fmt: skip

Rows = dict[Any, dict[str, Any]]


def diff(old_path: Path, new_path: Path, *, everything: bool = False) -> str:
    with connect() as connection:
        old = Database(connection, old_path, "old_build")
        # DuckDB refuses to attach one file twice.
        if database_file(new_path).resolve() == old.file.resolve():
            return SAME
        new = Database(connection, new_path, "new_build")
        sections = (_section(subject, old, new, None if everything else LINES_SHOWN) for subject in SUBJECTS)
        return "\n\n".join(filter(None, sections)) or SAME


def _section(subject: Subject, old: Database, new: Database, limit: int | None) -> str | None:
    if not (old.has(subject.table) and new.has(subject.table)):
        holders = [name for name, build in (("old", old), ("new", new)) if build.has(subject.table)]
        return f"{subject.title}: only in the {holders[0]} build" if holders else None
    before, after = _only_in(old, new, subject), _only_in(new, old, subject)
    groups = {
        ("+", "added"): sorted(after.keys() - before.keys()),
        ("-", "removed"): sorted(before.keys() - after.keys()),
        ("~", "changed"): sorted(before.keys() & after.keys()),
    }
    counts = ", ".join(f"{len(keys):,} {verb}" for (_, verb), keys in groups.items() if keys)
    if not counts:
        return None
    lines = [f"{subject.title}: {counts}"]
    for (sign, verb), keys in groups.items():
        if keys:
            rows = ((f"{sign} {key}", _detail(subject, key, before, after)) for key in keys[:limit])
            lines.append(aligned(rows, indent="  "))
        if limit and len(keys) > limit:
            lines.append(f"    and {len(keys) - limit:,} more {verb} (--all lists them)")
    return "\n".join(lines)


def _only_in(this: Database, other: Database, subject: Subject) -> Rows:
    rows = this.rows(f"({subject.query(this)}) except ({subject.query(other)})")
    names = [column[0] for column in this.connection.description[1:]]
    return {key: dict(zip(names, values, strict=True)) for key, *values in rows}


def _detail(subject: Subject, key: Any, before: Rows, after: Rows) -> str:
    if key in before and key in after:
        text = "; ".join(_changes(before[key], after[key]))
    else:
        # The first value is enough to recognise a row by.
        values = list((before[key] if key in before else after[key]).items())
        text = "".join(f"{name} {_shown(value)}" for name, value in values[:1])
    begun = subject.dated and key in before and str(key)[:10] <= last_frozen_day().isoformat()
    return f"{text}  (this day has begun)" if begun else text


def _changes(before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    for name, value in before.items():
        if value != after[name]:
            yield f"{name} {_shown(value)} → {_shown(after[name])}"


def _shown(value: Any) -> str:
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case list():
            return f"[{', '.join(map(_shown, value))}]"
        case _:
            return str(value)
