"""Which probes a suite has: how small each group's are, and which of them are kept."""

from judge.problem.model import Group, Problem
from judge.suite.cases import Draft
from judge.suite.model import MAX_SHORT_COUNT
from judge.values import wire
from judge.values.walk import leaves

# The largest size in each probe of a group. The first group, the ordinary one, gets more of them.
PROBE_CEILINGS = (2, 3)
FIRST_PROBE_CEILINGS = (1, 2, 2, 2, 2, 2, 2, 3, 3, 4)
RESIZED_PROBE_CEILINGS = (3,)  # shrunk, a group that only sets sizes is much like the first


def probe_ceilings(group: Group, first: bool) -> tuple[int, ...]:
    if not group.weight or not group.count:
        return ()
    only_sizes = not (group.generator or group.draw or group.omit)
    later = RESIZED_PROBE_CEILINGS if only_sizes else PROBE_CEILINGS
    ceilings = FIRST_PROBE_CEILINGS if first else later
    # A joint checker needs as many calls to go on as it has among the hidden cases.
    return (max(ceilings),) * group.count if group.joint_checker else ceilings


def distinct(probes: list[Draft], hidden: list[Draft]) -> list[Draft]:
    """Without repeats or any that happens to be a hidden case."""
    unique = {probe.case.arguments: probe for probe in reversed(probes)}
    for draft in hidden:
        unique.pop(draft.case.arguments, None)
    return [probe for probe in probes if unique.get(probe.case.arguments) is probe]


def counts_of(problem: Problem) -> list[str]:
    sized = {name for group in problem.hidden for name in group.sizes}
    return [name for name in problem.parameters if name in sized]


def smallest_first(problem: Problem, probes: list[Draft]) -> list[Draft]:
    """A count such as `steps` multiplies the work, even where it is left to its default.

    Every file runs every probe, so a group keeps only one that is long.
    """
    counts = counts_of(problem)

    def repeats(probe: Draft) -> float:
        return float(max(sum(probe.sizes.get(name, 0) for name in counts), 1))

    long = {probe.case.group: probe for probe in probes if repeats(probe) > MAX_SHORT_COUNT}
    short = [probe for probe in probes if repeats(probe) <= MAX_SHORT_COUNT]
    joint = {group.group for group in problem.hidden if group.joint_checker}
    kept = probes if joint & long.keys() else [*short, *long.values()]
    return sorted(kept, key=lambda p: (len(p.case.arguments) * repeats(p), -_variety(p)))


def _variety(probe: Draft) -> int:
    """Among equal numbers or zeros, a learner can't see which went where."""
    arguments = wire.decode_arguments(probe.case.arguments)
    return len(
        {item for each in arguments for item in leaves(each) if type(item) in (int, float) and item}
    )
