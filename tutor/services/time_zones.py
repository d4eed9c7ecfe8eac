"""A class's day begins and ends in its own time zone."""

from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from tutor import clock


@cache
def known_zones() -> set[str]:
    return available_timezones()


def today_in(time_zone: str) -> date:
    return day_in(clock.now(), time_zone)


def day_in(time: datetime, zone: str) -> date:
    return time.astimezone(ZoneInfo(zone)).date()
