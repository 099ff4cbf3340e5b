"""What goes into the sandbox, and the facts that come out."""

from functools import lru_cache
from typing import Literal

import msgspec
from msgspec import Struct

from judge.values import wire
from judge.values.model import Opaque, Value


class Program(Struct, frozen=True, omit_defaults=True):
    """Paths start at the student's own folder, and have `/` between their parts."""

    parts: dict[str, str]
    """Source by label, run in order in one namespace: a file, or the cells of a notebook."""
    helpers: dict[str, str] = {}
    """The modules that the parts may import, by path."""
    data: dict[str, bytes] = {}
    """The files that they may open, by path."""
    depth: int = 0
    """How many packages the parts are inside."""
    provided: dict[str, str] = {}
    """The course's own modules, by path. They win over helpers."""
    packages: tuple[str, ...] = ()
    """Installed packages that are imported before it starts."""

    @property
    def text(self) -> str:
        return "\n".join(self.parts.values())

    @property
    def folders(self) -> list[str]:
        """From the one that holds the parts, up to the student's own. Each ends in `/`."""
        return folders_around(next(reversed(self.parts), ""))

    def line(self, file: str, number: int) -> str | None:
        """The text of a line, or None if the program has no such line."""
        source = (self.helpers | self.provided | self.parts).get(file)
        lines = [] if source is None else source.split("\n")
        return lines[number - 1] if 1 <= number <= len(lines) else None


def folders_around(path: str) -> list[str]:
    steps = path.split("/")[:-1]
    return ["".join(f"{step}/" for step in steps[:count]) for count in range(len(steps), -1, -1)]


class Scenario(Struct, frozen=True):
    """How a program is used on each case."""

    defines: list[str]
    """The functions and classes that it takes from the program."""
    source: str = ""
    """Empty for one call of the one function, with the arguments by position."""
    parameters: list[str] = []
    """The variables that the source finds its arguments in."""
    outputs: list[str] = []
    """The variables that come back, as a dict. Without any, the variable `result` does."""
    uses_torch: bool = False
    """Whether it starts with `torch` too, and with torch's random numbers set by the case."""


class Limits(Struct, frozen=True):
    time: float = 2.0
    """CPU seconds for one call."""
    memory: int = 512 << 20
    """Bytes, beyond what Python and NumPy take."""
    load_time: float = 5.0
    """CPU seconds for the program's top level."""


class Place(Struct, frozen=True, array_like=True):
    file: str
    line: int
    function: str = ""


class Raised(Struct, frozen=True, array_like=True):
    type_name: str
    builtin: str
    """The nearest built-in class, by the child's word."""
    message: str
    places: list[Place]
    """The program's own frames, outermost first."""
    refused: bool
    """Whether confinement caused it."""
    package: str = ""
    """The top-level package that couldn't be found, or that the sandbox can't import."""


class Skipped(Struct, frozen=True, array_like=True):
    """A top-level statement that raised or was stopped, or a part that didn't parse."""

    place: Place
    binds: list[str]
    raised: Raised
    """Without a `type_name` if the judge skipped it. The message then says why."""
    needed: bool = True
    """False where the graded code is known not to depend on it."""


class Stopped(Struct, frozen=True):
    """The process ended, or was ended, before it answered."""

    cause: Literal["time", "memory", "crash"]
    reason: str
    """In the judge's own words, to follow a subject: "used more than 2 s of CPU time"."""
    place: Place | None = None


class Warned(Struct, frozen=True, array_like=True):
    message: str
    place: Place


Role = Literal["assigned", "computed", "left early", "totalled"]
_Origin = tuple[str, int, str, Role]


class Variable(Struct, frozen=True):
    """A value that a name such as `z` or `self.W` was given, or that an expression computed."""

    file: str
    line: int
    name: str
    role: Role
    """With "left early" it is no value: the function of this name returned before its last line.
    The judge makes "totalled" ones itself, from the ends of a running total."""
    data: bytes

    def value(self) -> Value:
        try:
            return wire.decode(self.data)
        except wire.WireError as error:
            return Opaque(str(error))


class Recording(Struct, frozen=True):
    variables: list[Variable] = []
    """In order of time."""
    is_complete: bool = False


@lru_cache(maxsize=8)  # several kinds of feedback read the same one
def _recording(data: bytes) -> Recording:
    try:
        parts, is_complete = msgspec.convert(wire.decode(data), tuple[list[bytes], bool])
        origins: dict[bytes, _Origin] = {
            each: msgspec.convert(wire.decode(each), _Origin) for each in {*parts[::2]}
        }
        pairs = zip(parts[::2], parts[1::2], strict=False)
        return Recording([Variable(*origins[each], value) for each, value in pairs], is_complete)
    except (wire.WireError, msgspec.ValidationError):
        return Recording()


class Outcome(Struct):
    """What one call did. Exactly one of `returned`, `raised` and `stopped` is set."""

    returned: bytes | None = None
    """In the wire format, and not yet checked."""
    raised: Raised | None = None
    stopped: Stopped | None = None
    seconds: float = 0.0
    changed: tuple[int, ...] = ()
    """Positions of the preserved arguments that it changed."""
    printed: str = ""
    warned: Warned | None = None
    bound: bytes | None = None
    """The outputs that a scenario had assigned before it raised, as a dict in the wire format."""
    skipped: tuple[Skipped, ...] = ()
    """In modules that were first imported during this call."""
    recorded: bytes = b""
    """A Recording, not yet checked: of a watched call, or else of the line that raised."""

    def variables(self) -> Recording:
        """Empty if the child sent nonsense, which costs it only its feedback."""
        return _recording(self.recorded)

    def value(self) -> Value:
        """Decode what was returned. Raises WireError if the child sent nonsense."""
        return wire.decode(self.returned or b"")


class ParameterList(Struct, frozen=True, array_like=True):
    place: Place
    parameters: list[str]
    required: int
    variadic: bool
    has_keyword_only: bool
    defaults: list[str]
    """Of the parameters after the required ones, as source. Empty unless a number or a string."""


class Definition(Struct, frozen=True, array_like=True):
    found: bool
    """Whether the name that was asked for ended up bound to something callable."""
    signature: ParameterList | None
    functions: list[str]
    """The functions and classes that the program defines, when that one wasn't found."""
    other_type: str = ""
    """The type of what the name is bound to, if that can't be called."""


class Loading(Struct):
    """What running the top level did. Exactly one of `definitions` and `stopped` is set."""

    definitions: dict[str, Definition] = {}
    stopped: Stopped | None = None
    skipped: list[Skipped] = []
    printed: str = ""
    dropped: dict[int, Skipped] = {}
    """The needed statements that ended a process, for a later runner to leave out too."""
    training: Literal["none", "left out", "run"] = "none"
    """What became of the loops that call the graded code and that it may depend on."""

    @property
    def missing(self) -> list[str]:
        return [name for name, definition in self.definitions.items() if not definition.found]


class Use(Struct, frozen=True, array_like=True):
    name: str
    """`numpy.transpose` with aliases resolved, `.T` for any attribute, or a built-in's name."""
    place: Place


class Outline(Struct, frozen=True, array_like=True):
    """What one top-level name depends on, read from the syntax tree without running anything."""

    reaches: list[str]
    uses: list[Use]
