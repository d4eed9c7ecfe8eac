"""A class's day begins and ends in its own time zone."""

from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from tutor import clock


@cache
def known_zones() -> set[str]:
    return available_timezones()


def today_in(time_zone: str) -> date:
    return clock.now().astimezone(ZoneInfo(time_zone)).date()


def day_in(time: datetime, zone: str) -> date:
    return time.astimezone(ZoneInfo(zone)).date()
