"""For a stage without a match, finds the variable that comes close to it."""

from collections import Counter
from itertools import islice

from judge.feedback.code import is_in_a_loop, names_in
from judge.feedback.progress.items import rules_out_chance
from judge.feedback.progress.other_lines import values_of
from judge.feedback.progress.watched import Origin, WatchedCall, origin
from judge.report.model import Counterpart, Likeness, Parting
from judge.sandbox.facts import Program
from judge.suite.model import RecordedStage

MAX_BEGUN = 10


def counterpart(
    stage: RecordedStage, program: Program, calls: list[WatchedCall], passes: list[WatchedCall]
) -> Counterpart | None:
    """What holds the stage on some inputs, and on each that passes, but not on all that fail."""
    if stage.name not in (shown := calls[0]).values:
        return None
    calls, passes = ([c for c in each if stage.name in c.values] for each in (calls, passes))
    times = Counter(each for call in calls + passes for each in {*map(origin, call.holders(stage))})

    def stands_for_it(each: Origin) -> bool:
        on_passes = [call.is_held_by(stage, each) for call in passes if each in call.series]
        if not all(on_passes) or (stage.optional and not on_passes):
            return False
        # Where a mean happens to be one of the inputs, so may a maximum be.
        telling = (c for c in calls + passes if shown.is_given(stage) or not c.is_given(stage))
        own = (call.evidence(stage) for call in telling if call.is_held_by(stage, each))
        # Much is equal on one small input, and anything may be 0 or 1.
        shared = {repr(items) for items in own if any(item not in (0, 1) for item in items)}
        return len(shared) > 1 and program.line(*each[:2]) is not None

    def rank(each: Origin) -> tuple[int, bool, bool]:
        """A running product or a growing list may only start from it."""
        stays = not any(call.moves_on(stage, each) for call in calls + passes)
        is_named = each[3] == "assigned"
        return times[each], is_named and stays, is_named

    found = [each for each in shown.series if times[each] and stands_for_it(each)]
    if not (found := found or _unfinished(stage, program, calls)):
        return None
    # Of equals, an earlier one may be a step on the way, as a value is before it is clipped.
    best = max(reversed(found), key=rank)
    same = [each for each in found if shown.items_of(each) == shown.items_of(best)]
    others = {each[2] for each in shown.series} - {each[2] for each in same}
    # A later line that reads other variables too may have made the wrong choice among them.
    later = (each for each in same[1:] if each[3] == "assigned")
    choosing = [e for e in later if not others.isdisjoint(names_in(program.line(*e[:2]) or ""))]
    file, line, name, role = chosen = max(choosing[::-1] + same, key=rank)
    if not any(call.is_missed_by(stage, chosen) for call in calls):
        return None
    how: Parting = "differs elsewhere" if shown.is_held_by(stage, chosen) else "differs"
    if shown.is_begun_by(stage, chosen) and is_in_a_loop(program, file, line):
        how = "stops short"
    return Counterpart(name[:80], line, file, role == "computed", how, values_of(shown, chosen))


def _unfinished(stage: RecordedStage, program: Program, calls: list[WatchedCall]) -> list[Origin]:
    """What has only the stage's first items on every failing input, as if for one sample."""
    if calls[0].is_given(stage) or len(calls) < 2:
        return []
    near = calls[0].may_begin(stage)
    computed = (each for each in calls[0].series if each[3] == "computed" and each in near)
    begun = (e for e in computed if all(call.is_begun_by(stage, e) for call in calls))
    looped = (each for each in islice(begun, MAX_BEGUN) if is_in_a_loop(program, *each[:2]))
    return [e for e in looped if rules_out_chance([x for call in calls for x in call.items_of(e)])]


def likeness(stage: RecordedStage, program: Program, calls: list[WatchedCall]) -> Likeness | None:
    """A sum for a mean may be the fault, or be divided later. Either way it is worth knowing."""
    calls = [call for call in calls if stage.name in call.values]
    if not rules_out_chance([item for call in calls for item in call.evidence(stage)]):
        return None
    # Too many things give a factor of 2, N / (N - 1) among them.
    sizes = {name for call in calls for name, size in call.mark.case.sizes.items() if size > 2}
    first, *others = (call.likenesses(stage, sizes) for call in calls)
    shared = set(first).intersection(*others)
    found = [each for each in first if each in shared]
    if not found:
        return None
    holder = min((each for each, _ in found), key=lambda each: each[3] != "assigned")
    how = " or ".join(dict.fromkeys(way for each, way in found if each == holder))
    file, line, name, _ = holder
    return None if program.line(file, line) is None else Likeness(name[:80], line, file, how)
