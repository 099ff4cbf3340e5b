"""Checks that every scored group can be cut down to a probe."""

from collections.abc import Iterator

from judge.authoring.compiled import CompiledProblem
from judge.authoring.soundness.model import Flaw
from judge.errors import Invalid
from judge.suite.model import PUBLIC_SEED
from judge.suite.probes import FIRST_PROBE_CEILINGS

ADVICE = (
    "A probe shrinks plain numbers, keeps expressions and calls the generator. Give the range to"
    " the size that has a minimum, or state that minimum in `dimensions` or `constraints`."
)


def check_probes(compiled: CompiledProblem) -> Iterator[Flaw]:
    """A suite has only a probe or two of most groups, but `fuzz` shrinks each all the way."""
    plan = [(PUBLIC_SEED, f"probe-{n}", top) for n, top in enumerate(FIRST_PROBE_CEILINGS, 1)]
    for group in compiled.source.problem.drawn_groups:
        try:
            compiled.maker.drawn(group, plan)
        except Invalid as error:
            fault = f"Group {group.group!r} can shrink to an invalid input ({error})."
            yield Flaw("probes", f"{fault} {ADVICE}")
