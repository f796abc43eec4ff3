"""Days and times of day in what a customer says."""

import calendar
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time, timedelta

from raise_agent.toolkit import Found

_WEEKDAYS = [name.lower() for name in calendar.day_name]
_MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
}
_NEAR = {
    "day after tomorrow": 2,
    "tomorrow": 1,
    "tmrw": 1,
    "today": 0,
    "this afternoon": 0,
    "后天": 2,
    "明天": 1,
    "今天": 0,
}
_MONTH, _DAY = f"(?P<month>{'|'.join(_MONTHS)})", r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_DATES = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)\b",
        rf"\b{_DAY} (?:of )?{_MONTH}\b{_YEAR}",
        rf"\b{_MONTH}\.? {_DAY}\b(?! ?[ap]m|:){_YEAR}",
        r"\b(?:the (?=\d)|(?=\d\d?\w\w of this month))(?P<nth>\d\d?)(?:st|nd|rd|th)\b(?! (?:one|floor|home|house|option))",
        f"(?P<near>{'|'.join(_NEAR)})",
        rf"\b(?:(?:this|next) )?(?P<weekday>{'|'.join(_WEEKDAYS)})\b",
    )
]
_TIME = re.compile(
    r"\b(?P<hour>[01]?\d|2[0-3])(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b|\b(?P<clock>\d{1,2}):(?P<past>\d\d)\b"
    r"|(?<=\bat )(?P<bare>\d{1,2})(?: o'clock\b|(?=\s*$|[?!]|[.,](?!\d)| (?:on|tomorrow|please)\b))"
    r"|\b(?P<noon>noon|midday)\b",
    re.IGNORECASE | re.ASCII,
)


def find(text: str, today: date) -> Iterator[Found]:
    if match := next(filter(None, (pattern.search(text) for pattern in _DATES)), None):
        with suppress(ValueError, OverflowError):  # there is no 31 February
            yield Found("date", _date(match.groupdict(), today), match.span())
    if match := _TIME.search(text):
        with suppress(ValueError):
            yield Found("time", f"{_time(match.groupdict()):%H:%M}", match.span())


def _date(said: dict[str, str], today: date) -> date:
    if "near" in said:
        return today + timedelta(_NEAR[said["near"].lower()])
    if "weekday" in said:  # the next one; the proposal spells it out for the customer to check
        return today + timedelta((_WEEKDAYS.index(said["weekday"].lower()) - today.weekday() - 1) % 7 + 1)
    if "nth" in said:
        this_month = today.replace(day=int(said["nth"]))
        return this_month if this_month >= today else (today.replace(day=28) + timedelta(4)).replace(day=this_month.day)
    month, day = _MONTHS.get(said["month"].lower()) or int(said["month"]), int(said["day"])
    return date(int(said["year"] or today.year + ((month, day) < (today.month, today.day))), month, day)


def _time(said: dict[str, str]) -> time:
    if said["noon"]:
        return time(12)
    if said["half"]:
        return time(int(said["hour"]) % 12 + 12 * (said["half"].lower() == "p"), int(said["minute"] or 0))
    hour = int(said["clock"] or said["bare"])
    afternoon = 1 <= hour <= 7 and not (said["clock"] or "").startswith("0")  # nobody views a home at 3 in the night
    return time(hour + 12 * afternoon, int(said["past"] or 0))
