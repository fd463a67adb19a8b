"""Today's date, as schedules see it."""

import os
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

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


def today(zone: str | None) -> date:
    """In a site's time zone, or else on this machine."""
    return (now().astimezone(ZoneInfo(zone)) if zone else now()).date()


def last_begun_day(zone: str | None) -> date:
    """Somebody may have played it. For a site without a time zone, a day begins when it does anywhere on Earth."""
    return today(zone) if zone else now().astimezone(EARLIEST_ZONE).date()


def machine_zone() -> str:
    from tzlocal import get_localzone_name

    return get_localzone_name() or "UTC"
