"""A benchmark's findings."""

Row = tuple[str, str, str, bool | None]
"""What was measured, the figure, the target, and whether it was met (None if there is no target)."""


def at_most(what: str, value: float, limit: float, form: str, detail: str = "") -> Row:
    return what, f"{form.format(value)} {detail}".strip(), f"≤ {form.format(limit)}", value <= limit


def noted(what: str, figure: str) -> Row:
    return what, figure, "", None


def unmeasured(what: str) -> Row:
    return noted(what, "not measured: no reference data")
