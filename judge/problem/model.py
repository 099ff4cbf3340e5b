"""The problem file's format, defined once."""

import re
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from judge.comparison.numbers import Tolerance

Amount = int | float | str  # a number, or an expression over dimensions such as `C - 1`
Range = int | str  # `3`, `2..16`, `1..`, or with expressions: `S..S + 4`
Name = Annotated[str, Meta(pattern=r"^[^\W\d]\w*$")]
Text = Annotated[str, Meta(min_length=1)]
Replacement = tuple[str, str]


class _Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Track(_Strict, frozen=True):
    name: Text
    step: Annotated[int, Meta(ge=1)]


class Draw(_Strict, frozen=True):
    """How to draw a parameter's values. Give at most one distribution."""

    normal: tuple[Amount, Amount] | None = None
    """Mean and standard deviation."""
    uniform: tuple[Amount, Amount] | None = None
    """Lowest and highest value."""
    log_uniform: tuple[Amount, Amount] | None = None
    """Lowest and highest value, with every order of magnitude as likely as another."""
    probabilities: Annotated[float, Meta(gt=0)] | None = None
    """Rows that sum to 1, from a Dirichlet distribution with this concentration."""
    choice: Annotated[list[Any], Meta(min_length=1)] | None = None
    """One of these for each element or, unless all are scalars, for the whole value."""
    constant: Any | UnsetType = UNSET
    """The same as a choice of one."""
    type: str | None = None
    """A narrower type to draw: one side of a union, or one rank."""
    keys: "dict[str, Draw]" = {}
    """For a dict with fixed keys, a draw for each."""


class Parameter(_Strict, frozen=True):
    type: str
    about: str = ""
    """A few words for the statement and the starter file."""
    min: Amount | None = None
    max: Amount | None = None
    above: Amount | None = None
    below: Amount | None = None
    default: Any | UnsetType = UNSET
    """Makes the argument optional."""
    draw: Draw = Draw()
    """For groups that don't say how to draw it."""


class Output(_Strict, frozen=True):
    type: str
    weight: Annotated[float, Meta(gt=0, le=1e9)] | None = None
    """Where any output has one, each earns its share of a case apart. The others then weigh 1."""
    about: str = ""
    """A few words for the statement."""


class StatedLimits(_Strict, frozen=True):
    time: str | float = "2s"
    """CPU time for one call."""
    memory: str = "512MB"
    load_time: str | float = "5s"
    """CPU time for the file's top level."""


class Example(_Strict, frozen=True):
    input: dict[str, Any]
    output: Any | UnsetType = UNSET
    """What the statement shows. The reference must reproduce it, or else supplies it."""
    raises: str | None = None
    """In place of an output."""
    explanation: str = ""


class FixedCase(_Strict, frozen=True):
    input: dict[str, Any]


class Group(_Strict, frozen=True):
    """Hidden cases. The reference supplies every expected output."""

    group: Text
    """The name that learners see."""
    count: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """How many cases to draw."""
    weight: Annotated[float, Meta(ge=0, le=1e9)] = 1
    """Its share of the score. At 0 the group runs last and can only add its note."""
    sizes: dict[str, Range] = {}
    """By dimension or integer parameter."""
    draw: dict[str, Draw] = {}
    """By parameter."""
    omit: list[str] = []
    """Trailing optional parameters to leave out of the call."""
    generator: Name | None = None
    """A function in the problem's Python file, for what sizes and draws can't say."""
    joint_checker: Name | None = None
    """A function there that judges the group's answers together, for what no one call shows."""
    cases: list[FixedCase] = []
    """Given inputs, run after the drawn ones."""
    note: str = ""
    """Shown when a group of weight 0 fails."""


class Variant(_Strict, frozen=True):
    """A solution: the reference with edits, or a file."""

    replace: Replacement | None = None
    """Text that occurs once in the reference, and what to put there."""
    edits: list[Replacement] = []
    """Several replacements, made in order."""
    file: str | None = None
    """Relative to the `solutions` folder."""
    values: list[float | int | str] = []
    """Makes one solution for each, with the value in place of `{value}`."""


class Mistake(Variant, frozen=True, kw_only=True):
    name: Text
    message: Text
    """What to tell a learner whose file behaves like this."""
    variants: list[Variant] = []
    """Other ways to make the same mistake."""


class Stage(_Strict, frozen=True):
    """A value on the way to the result. A failing solution's variables are matched against it."""

    about: str = ""
    """A few words for a learner."""
    axes: list[Text | int] = []
    """A label for each axis. One that is a dimension's name must have its size."""
    value: Text | None = None
    """An expression over the reference's variables, unless the stage is named after one."""
    unordered: bool = False
    """Whether a match may hold the same values in another order, or repeat them."""
    optional: bool = False
    """Whether many right solutions go round it, so that the lack of a match says nothing."""
    function: str = ""
    """The reference's function or method that has them. By default, the first that returns."""
    feeds: list[Text] = []
    """The later stages and the outputs that are computed from it. By default, the next stage."""


class Problem(_Strict, frozen=True, kw_only=True):
    title: Text
    track: Track | None = None
    also_in: list[Track] = []
    """Other tracks of which it is a step."""
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    statement: Text
    """Markdown, with LaTeX between dollar signs."""
    hints: list[str] = []
    requirements: list[str] = []

    function: Name | None = None
    """The one function to write. Each case is a call of it."""
    defines: Annotated[list[Name], Meta(max_length=64)] = []
    """In place of `function`: the functions and classes to write, which `scenario` uses."""
    scenario: Text | None = None
    """Public lines of Python that use them. They start with the parameters and `np`."""
    parameters: Annotated[dict[Name, str | Parameter], Meta(max_length=64)]
    """In call order: a type, or a mapping with bounds."""
    dimensions: dict[str, Range] = {}
    """Bounds on the named dimensions. One that isn't listed is at least 1."""
    constraints: list[str] = []
    """What must hold between sizes, such as `(H - K) % stride == 0`."""
    returns: str | dict[str, str | Output]
    """A type, or a type for each key of a dict or for each variable of the scenario."""
    provide: list[Text] = []
    """The course's own modules and data, by path from this file's folder."""
    packages: list[Annotated[str, Meta(pattern=r"^[^\W\d]\w*(\.\w+)*$")]] = []
    """Installed packages that solutions may import, such as `scipy` or `scipy.special`."""
    starter: Text | None = None
    """A starter file of your own, by path from this file's folder."""
    helpers: list[Name] = []
    """Functions and classes of the reference that the starter hands out ready-made."""
    raises: list[str] = []
    """Built-in exceptions that are the right answer wherever the reference raises them."""
    preserve: list[str] = []
    """Parameters that the function must not change."""
    forbid: list[str] = []
    """`numpy.transpose`, a module, `.T` for an attribute, a built-in, or `loops`.

    Add ` in NAME` for one function or method alone: `loops in Classifier.distances`.
    """
    checker: Name | None = None
    """A function in the problem's Python file that judges answers which aren't unique."""
    tolerance: Tolerance = Tolerance()
    exact_types: bool = False
    """Whether a subclass or a NumPy scalar, such as `np.float64` for `float`, is a wrong type."""
    loose_empty: bool = False
    """Whether an array that holds no numbers needs only the right length: `np.array([])`, say."""
    format_credit: Annotated[float, Meta(ge=0, le=1)] = 0.8
    """What a case earns with the right values in the wrong types."""
    limits: StatedLimits = StatedLimits()

    examples: Annotated[list[Example], Meta(min_length=1)]
    hidden: Annotated[list[Group], Meta(min_length=1)]
    also_correct: list[str | Variant] = []
    """Other right solutions: files relative to the `solutions` folder, or edits."""
    mistakes: list[Mistake] = []
    stages: Annotated[dict[Text, Stage], Meta(max_length=24)] = {}
    """The steps of the reference, in order."""

    @property
    def names(self) -> list[str]:
        """The functions and classes that a solution must define."""
        return [self.function] if self.function else self.defines

    @property
    def outputs(self) -> dict[str, Output]:
        """By name. Empty if the result is one value."""
        given = {} if isinstance(self.returns, str) else self.returns
        return {key: Output(each) if isinstance(each, str) else each for key, each in given.items()}

    @property
    def drawn_groups(self) -> list[Group]:
        """Those that are scored, and have drawn cases."""
        return [group for group in self.hidden if group.weight and group.count]

    @property
    def uses_torch(self) -> bool:
        """Whether it lists torch among its packages, or has a tensor among its types."""
        given = [*self.parameters.values(), *(self.outputs.values() or [str(self.returns)])]
        types = " ".join(each if isinstance(each, str) else each.type for each in given)
        is_listed = any(name.partition(".")[0] == "torch" for name in self.packages)
        return is_listed or bool(re.search(r"\btensor *\[", types))

    @property
    def weights(self) -> dict[str, float]:
        """By output. Empty unless they earn their credit apart."""
        weights = {name: output.weight for name, output in self.outputs.items()}
        return {name: weights[name] or 1 for name in weights} if any(weights.values()) else {}


def case_stem(group: str) -> str:
    """What the names of a group's cases start with. No two groups may share it."""
    return re.sub(r"\W+", "-", group.lower()).strip("-")
