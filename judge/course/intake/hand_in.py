"""What reading the inputs gives. A Student and a Time are stored, so new fields need a default."""

from typing import Literal

from msgspec import Struct

from judge.submission.files import Folder

Site = Literal["canvas", "moodle", "blackboard", "gradescope", ""]


class Student(Struct, frozen=True, omit_defaults=True):
    name: str
    site: Site = ""
    id: str = ""
    origin: str = ""
    """The folder or zip that held the work. Without an id, it tells namesakes apart."""
    email: str = ""

    @property
    def identity(self) -> tuple[str, str]:
        return (self.site, self.id) if self.id else (self.origin, self.name)

    @property
    def shown_id(self) -> str:
        """Blackboard's has the assignment's name before it."""
        return self.name if self.site == "blackboard" else self.id


class Time(Struct, frozen=True, order=True):
    """Only times on the same clock can be compared."""

    clock: Literal["", "attachment", "file", "site", "site-local", "upgrade"] = ""
    """`attachment`: Canvas's rising id. The rest are in seconds since 1970. `file`: a file's date.
    `site`: the site's own. `site-local`: the same in an unnamed zone, read as if in UTC.
    `upgrade`: a release that kept no dates had it by then."""
    value: float = 0

    @property
    def is_the_sites(self) -> bool:
        return self.clock in ("attachment", "site", "site-local")

    def is_before(self, other: "Time") -> bool:
        clock = "file" if self.clock == "upgrade" else self.clock
        return clock == other.clock and self.value < other.value


class HandIn(Struct):
    """One student's files in one input; on Blackboard, those of one attempt."""

    student: Student
    files: Folder
    kind: str
    """What there is one of for each student, such as a folder. Empty for --as."""
    source: str = ""
    """The path of the first of them."""
    time: Time = Time()
    """Without one, the dates of the code tell."""
    late: bool = False
    partners: list[str] = []
    """The other members of a Gradescope group, each of whom has a HandIn too."""
    problem: str = ""
    """The one problem that it is for, as on the web judge. Otherwise it is for all of them."""


class Batch(Struct):
    """All that one input holds."""

    path: str
    hand_ins: list[HandIn]
    is_whole: bool
    """False for entries of a folder that were passed one by one."""
    left_out: list[str] = []
    """The paths in it that are nobody's."""
