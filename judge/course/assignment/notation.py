"""Times, lengths of time and percentages as an instructor types them. Each raises Invalid."""

import re
from datetime import datetime
from zoneinfo import available_timezones

from judge.course.assignment.deadline import Clock, Extension, Span
from judge.errors import Invalid
from judge.wording import nearest

_TIME = re.compile(
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:,? +|t)(\d\d?):(\d\d)(?::(\d\d))?"
    r" *(?P<half>[ap]m)? *(?P<offset>z|utc|[-+]\d\d:?\d\d)?"
)
_LENGTH = re.compile(r"(\d{1,4}) *(w|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?)(?![a-z]),? *")
_PERCENTAGE = re.compile(r"(\d+(?:[.,]\d+)?)\s*%")


def clock_of(zone: str | None) -> Clock:
    if zone is None:
        return Clock()
    zones = {name.lower(): name for name in available_timezones()}
    if found := zones.get(zone.replace(" ", "_").lower()):
        # These never change for the summer, though the places that people mean by them do.
        if found in ("EST", "MST"):
            raise Invalid(f"{found} has no summer time; name a city, such as America/New_York")
        return Clock(found)
    cities = {name.rpartition("/")[2]: name for name in sorted(zones.values())}
    near = nearest(zone, zones.values(), 0.8) or cities.get(nearest(zone, cities, 0.8) or "")
    fix = f"did you mean {near}?" if near else "name a city, such as America/New_York"
    raise Invalid(f"there is no time zone {zone!r}; {fix}")


def moment_of(text: object, clock: Clock) -> float:
    """A time without seconds stands for the last second of its minute."""
    found = _TIME.fullmatch(" ".join(str(text).lower().split()))
    if not found:
        raise Invalid("expected a date and a time, with the year first, such as 2027-02-01 23:59")
    year, month, day, hour, minute, second = (int(each or 59) for each in found.groups()[:6])
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "pm" else 0)
    try:
        time = datetime(year, month, day, hour, minute, second)
        if offset := found["offset"]:
            zone = datetime.strptime("Z" if offset.isalpha() else offset, "%z").tzinfo
            return time.replace(tzinfo=zone).timestamp()
        moments = {clock.moment(time.replace(fold=fold)) for fold in (0, 1)}
    except (ValueError, OverflowError) as error:
        raise Invalid(f"there is no such time: {error}") from None
    if len(moments) > 1:
        raise Invalid("the clocks change in that hour; add the offset, as in 01:30 -05:00")
    return moments.pop()


def span_of(text: object) -> Span:
    typed = " ".join(str(text).lower().split())
    if typed != "0" and (not typed or _LENGTH.sub("", typed)):
        raise Invalid("expected a length of time with its unit, such as 15m, 2h, 3d or 1d 12h")
    amounts = dict.fromkeys("wdhm", 0)
    for amount, unit in _LENGTH.findall(typed):
        amounts[unit[0]] += int(amount)
    return Span(7 * amounts["w"] + amounts["d"], 3600 * amounts["h"] + 60 * amounts["m"])


def extension_of(text: object, clock: Clock) -> Extension:
    return moment_of(text, clock) if re.match(r"\d+[-/.]\d+[-/.]", str(text)) else span_of(text)


def share_of(text: object) -> float:
    found = _PERCENTAGE.fullmatch("0%" if text == 0 else str(text).strip())
    if not found or (share := float(found[1].replace(",", ".")) / 100) > 1:
        raise Invalid("expected a percentage from 0% to 100%, with its sign, such as 10%")
    return share
