"""The assignment file's format, defined once."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Text = Annotated[str, Meta(min_length=1)]
Points = Annotated[float, Meta(gt=0, le=1_000_000)]


class _Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Late(_Strict, frozen=True):
    """What late work loses, as a share of the points that it earned."""

    per_day: str | float | None = None
    """For each day begun, such as `10%`."""
    flat: str | float | None = None
    """However late it is, such as `20%`."""
    grace: str | int | None = None
    """How long after `due` work is still on time, such as `15m`."""
    limit: str | int | None = None
    """Work that is later than this doesn't count, such as `3d`."""


class AssignmentFile(_Strict, frozen=True):
    """One assignment. Paths are relative to this file."""

    problems: (
        Annotated[dict[str, Points], Meta(min_length=1)] | Annotated[list[Text], Meta(min_length=1)]
    )
    """Points for each slug, YAML file or track. In a list, each problem is worth 100."""
    name: Text | None = None
    """As in the site's gradebook."""
    manual: dict[str, Points] = {}
    """Points for each part that a person marks."""
    marks: Text | None = None
    """A spreadsheet: `student` or `id`, then a column for each part under `manual`."""
    roster: Text | None = None
    """The site's own export, or a spreadsheet with the columns `student` and `id`."""
    due: str | None = None
    """Such as `2027-02-01 23:59`. The whole of that minute is on time."""
    timezone: Text | None = None
    """Such as `America/New_York`. The default is this machine's."""
    late: Late | None = None
    extensions: dict[str, str | int] = {}
    """By id or name: a length of time such as `3d`, or a new deadline."""
    overrides: dict[str, dict[str, float | str]] = {}
    """By id or name: points for any part, a final `total`, the time `submitted`, and `why`."""
    counts: Literal["latest", "best"] = "latest"
    """Which attempt counts. `best` is after any penalty."""
