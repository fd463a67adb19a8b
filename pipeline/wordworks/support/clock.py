"""Today's date, as schedules see it."""

import os
from datetime import UTC, date, datetime, timedelta, timezone

from wordworks.support.errors import UserError

EARLIEST_ZONE = timezone(timedelta(hours=14))


def now() -> datetime:
    """The present, or the moment that WORDWORKS_NOW names (UTC unless it has an offset)."""
    given = os.environ.get("WORDWORKS_NOW")
    if not given:
        return datetime.now(UTC).astimezone()
    try:
        moment = datetime.fromisoformat(given)
    except ValueError:
        raise UserError(
            f"WORDWORKS_NOW is {given!r}, which is not a time.", remedy="Write it like 2027-02-14T09:30."
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def last_frozen_day() -> date:
    """The latest day that has begun anywhere on Earth: somebody may have played it."""
    return now().astimezone(EARLIEST_ZONE).date()
