"""What differs between two builds."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wordworks.analysis.database import Database, connect, database_file
from wordworks.analysis.questions import Analyses, Subject
from wordworks.support.clock import last_begun_day
from wordworks.support.errors import printable
from wordworks.support.tabular import aligned

LINES_SHOWN = 10
SAME = "The builds do not differ."
SITE_SUBJECTS = (
    Subject(
        "Inputs",
        "build_info",
        "kind || ' ' || name, if(kind in ('setting', 'program'), value, value[:12]) as value",
    ),
    Subject("Sources", "sources", "name, version"),
    Subject("Games", "games", "id, kind, language, title"),
)
LANGUAGE_SUBJECTS = (
    Subject("words", "lexicon", "word, zipf, spellings, recognisable, blocked, exclusion as excluded"),
    Subject(
        "definitions",
        "definitions",
        "word, string_agg(definition, ' | ' order by rank) as text",
        "group by 1",
    ),
)

Rows = dict[Any, dict[str, Any]]


class Place(NamedTuple):
    """Where one build has a subject."""

    subject: Subject
    title: str
    database: Database
    schema: str


def diff(kinds: Analyses, old_path: Path, new_path: Path, *, everything: bool = False) -> str:
    with connect() as connection:
        old = Database(connection, old_path, "old_build")
        # DuckDB refuses to attach one file twice.
        if database_file(new_path).resolve() == old.file.resolve():
            return SAME
        new = Database(connection, new_path, "new_build")
        before, after = (dict(_places(kinds, build)) for build in (old, new))
        limit = None if everything else LINES_SHOWN
        sections = (_section(before.get(key), after.get(key), limit) for key in after | before)
        return "\n\n".join(filter(None, sections)) or SAME


def _places(kinds: Analyses, database: Database) -> Iterator[tuple[tuple[str, Subject], Place]]:
    """Each subject that the build has, under a key that is the same in any build."""
    groups: list[tuple[str, str, str, tuple[Subject, ...]]] = [("", "", "main", SITE_SUBJECTS)]
    groups += [
        (each.schema, f"{each.name} ", each.schema, LANGUAGE_SUBJECTS) for each in database.languages.values()
    ]
    groups += [(game.id, f"{game.label} ", game.schema, kinds[game.kind].subjects) for game in database.games]
    for owner, label, schema, subjects in groups:
        database.look_in(schema)
        for subject in (subject for subject in subjects if database.has(subject.table)):
            yield (owner, subject), Place(subject, printable(label + subject.title), database, schema)


def _section(old: Place | None, new: Place | None, limit: int | None) -> str | None:
    if not (old and new):
        return next(
            f"{place.title}: only in the {name} build"
            for name, place in (("old", old), ("new", new))
            if place
        )
    before, after = _differing_rows(old, new)
    groups = {
        ("+", "added"): sorted(after.keys() - before.keys()),
        ("-", "removed"): sorted(before.keys() - after.keys()),
        ("~", "changed"): sorted(before.keys() & after.keys()),
    }
    counts = ", ".join(f"{len(keys):,} {verb}" for (_, verb), keys in groups.items() if keys)
    if not counts:
        return None
    lines = [f"{new.title}: {counts}"]
    for (sign, verb), keys in groups.items():
        if keys:
            rows = ((f"{sign} {key}", _detail(new.subject, key, before, after)) for key in keys[:limit])
            lines.append(aligned(rows, indent="  "))
        if limit and len(keys) > limit:
            lines.append(f"    and {len(keys) - limit:,} more {verb} (--all lists them)")
    return "\n".join(lines)


def _differing_rows(old: Place, new: Place) -> tuple[Rows, Rows]:
    """Those that only the old build has, and those that only the new one has."""
    for name, (subject, _, database, schema) in (("old_rows", old), ("new_rows", new)):
        database.look_in(schema)
        query = f"select {subject.columns} from {subject.table} {subject.clauses}"
        database.connection.execute(f"create or replace temporary table {name} as {query}")

    def only_in(this: str, other: str) -> Rows:
        rows = new.database.rows(f"from {this} except from {other}")
        names = [column[0] for column in new.database.connection.description[1:]]
        return {key: dict(zip(names, values, strict=True)) for key, *values in rows}

    return only_in("old_rows", "new_rows"), only_in("new_rows", "old_rows")


def _detail(subject: Subject, key: Any, before: Rows, after: Rows) -> str:
    if key in before and key in after:
        text = "; ".join(_changes(before[key], after[key]))
    else:
        # The first value is enough to recognise a row by.
        values = list((before[key] if key in before else after[key]).items())
        text = "".join(f"{name} {_shown(value)}" for name, value in values[:1])
    begun = subject.dated and key in before and str(key)[:10] <= last_begun_day(None).isoformat()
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
