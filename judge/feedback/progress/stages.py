"""Says how far a submission gets: which of the problem's stages its variables hold."""

import re
from itertools import dropwhile

from msgspec.structs import replace

from judge.comparison.contrast import in_full
from judge.feedback.code import names_in
from judge.feedback.progress.items import Items, rules_out_chance
from judge.feedback.progress.near_misses import counterpart, likeness
from judge.feedback.progress.watched import Origin, WatchedCall, is_sure, origin
from judge.grading.marking import Mark
from judge.report.model import Caveat, Counterpart, StageReport
from judge.sandbox.facts import Program, Variable
from judge.suite.model import SHORT_BYTES, RecordedStage, Suite
from judge.values.model import Array
from judge.values.walk import is_finite

_COUNTING = r"\s*for \w+ in range\(.*:\s*(#|$)"
_ASSIGNMENT = r"(?<![=!<>])=(?!=)"


def match_stages(
    suite: Suite,
    program: Program,
    calls: list[WatchedCall],
    passes: list[WatchedCall],
    failed: list[Mark],
) -> list[StageReport]:
    """`calls` failed, and the first is the one displayed."""
    if not calls:
        return []
    reports = _from_the_end(suite, program, calls, passes, failed)
    spoilt: set[str] = set()
    doubted: set[str] = set()  # as any fault makes an output differ, its own line may be right
    for stage in suite.stages:
        report, is_spoilt = reports[stage.name], stage.name in spoilt
        state, is_output = report.state, calls[0].is_a_wrong_output(stage)
        is_doubted = is_output and report.counterpart and stage.name in doubted
        if (is_spoilt or is_doubted) and state == "unmatched":
            reports[stage.name] = _downstream(report)
        if state == "unmatched" or (is_spoilt and state != "matched"):
            spoilt.update(stage.feeds)
        if (state == "unknown" and report.is_open) or is_output:
            doubted.update(stage.feeds)
    for name in _after_a_wrong_output(suite, calls[0]):
        if reports[name].state == "unmatched":
            reports[name] = _downstream(reports[name])
    return list(reversed(reports.values()))


def with_likenesses(
    suite: Suite, program: Program, calls: list[WatchedCall], reports: list[StageReport]
) -> list[StageReport]:
    return [
        replace(each, likeness=likeness(stage, program, calls))
        if each.state == "unmatched"
        else each
        for stage, each in zip(suite.stages, reports, strict=True)
    ]


def showing_the_miss(
    suite: Suite, reports: list[StageReport], calls: list[WatchedCall]
) -> WatchedCall | None:
    """A call to display in place of one on which the first missing stage happens to be right."""
    missed = next((each for each in reports if each.state == "unmatched"), None)
    if not missed or missed.caveat != "another input":
        return None
    stage = suite.stages[reports.index(missed)]
    longest = max(2 * len(calls[0].mark.case.arguments), SHORT_BYTES)
    short = (call for call in calls[1:] if len(call.mark.case.arguments) <= longest)
    plain = (call for call in short if call.mark.wrong and is_finite(call.mark.value))
    return next((c for c in plain if stage.name in c.values and not c.holders(stage)), None)


def _downstream(report: StageReport) -> StageReport:
    return replace(report, state="downstream", caveat=None, counterpart=None)


def _from_the_end(
    suite: Suite,
    program: Program,
    calls: list[WatchedCall],
    passes: list[WatchedCall],
    failed: list[Mark],
) -> dict[str, StageReport]:
    """Each stage in the light of those that it feeds. What is in doubt stays unknown."""
    raised = [mark.outcome.raised for mark in failed if mark.outcome.raised]
    blamed = {(place.file, place.line) for each in raised for place in each.places}
    # Right numbers can fail by their shape or type alone, as row sums without keepdims do.
    erring = (mark.outcome.variables().variables for mark in failed if mark.outcome.raised)
    involved = {each.name for variables in erring for each in variables}
    # What a right value was computed from is right too, whether or not a variable holds it.
    right = set.intersection(*(set(call.right_outputs) for call in calls))
    maybe_right: set[str] = set()
    reports = {}
    for stage in reversed(suite.stages):
        is_borne_out = not right.isdisjoint(stage.feeds)
        report, doubt = _match(stage, program, calls, passes, is_borne_out)
        if report.caveat == "changed" and is_borne_out and right.issuperset(stage.feeds):
            report = replace(report, caveat=None)  # the change has done no harm
        if report.variable or is_borne_out:
            right.add(stage.name)
        if doubt or not maybe_right.isdisjoint(stage.feeds):
            maybe_right.add(stage.name)
        is_suspect = (doubt or report.variable in involved) and not is_borne_out
        own = None if stage.name in right else counterpart(stage, program, calls, passes)
        later = [each for each in suite.stages if each.name in reports]
        if own and not _is_one_of(later, own, calls[0]):
            report = replace(_unknown(stage, calls[0]), state="unmatched", counterpart=own)
            report = (
                replace(report, caveat="another input")
                if own.how == "differs elsewhere"
                else report
            )
            maybe_right.discard(stage.name)
        elif report.state == "unmatched":
            if is_borne_out or stage.optional:
                report = replace(report, state="bypassed", caveat=None)
            elif stage.name in maybe_right or calls[0].has_left_early:
                report = _unknown(stage, calls[0])
        elif (report.file, report.line) in blamed or is_suspect:
            report = _unknown(stage, calls[0])
        is_open = not (report.variable or is_borne_out) and _is_absent(stage, calls)
        reports[stage.name] = replace(report, is_open=is_open)
    return reports


def _is_one_of(stages: list[RecordedStage], own: Counterpart, shown: WatchedCall) -> bool:
    """One line may serve several stages, and is right if it gives a later one."""
    known = (each for each in stages if each.name in shown.values and shown.evidence(each))
    holders = (holder for each in known for holder in shown.holders(each))
    place = own.file, own.line, own.variable
    return own.how == "differs" and any((e.file, e.line, e.name[:80]) == place for e in holders)


def _is_absent(stage: RecordedStage, calls: list[WatchedCall]) -> bool:
    """On the call displayed. Zeros or an input's values, held on no other call, are by chance."""
    shown, *others = calls
    if stage.name not in shown.values or (stage.optional and shown.holds_negative(stage)):
        return False
    floats = [item for item in shown.evidence(stage) if type(item) is float]
    if rules_out_chance(floats) and not shown.is_given(stage):  # right code may fuse it
        return not any(shown.is_within(stage, each) for each in shown.may_hold_within(stage))
    holders = [origin(each) for each in shown.holders(stage)]
    telling = calls if shown.evidence(stage) else others or calls
    return not any(call.is_held_by(stage, each) for call in telling for each in holders)


def _after_a_wrong_output(suite: Suite, call: WatchedCall) -> set[str]:
    """The stages that lead only to later outputs, as a backward pass does after a wrong forward."""
    later = set(list(dropwhile(call.right_outputs.__contains__, suite.scenario.outputs))[1:])
    stages: set[str] = set()
    for stage in reversed(suite.stages):
        if stage.feeds and (later | stages).issuperset(stage.feeds):
            stages.add(stage.name)
    return stages


def _unknown(stage: RecordedStage, shown: WatchedCall) -> StageReport:
    expected = in_full(shown.values[stage.name]) if stage.name in shown.values else None
    return StageReport(stage.name, None, None, None, "unknown", stage.about, expected)


def _match(
    stage: RecordedStage,
    program: Program,
    watched: list[WatchedCall],
    passes: list[WatchedCall],
    is_borne_out: bool,
) -> tuple[StageReport, bool]:
    """A report by the items alone, and whether there is a match that leaves room for doubt.

    That is one in another shape, in pieces, with the opposite sign, or one that could be chance.
    """
    found = {call: call.holders(stage) for call in watched if stage.name in call.values}
    calls = [call for call in found if found[call] or call.has_reached(stage)]
    unknown = _unknown(stage, watched[0])
    if watched[0] not in calls:
        return unknown, False
    evidence = {call: call.evidence(stage) for call in calls}
    # Calls may branch apart, so they need only agree on the name. The richest gives the line.
    names = set.intersection(*({each.name for each in found[call]} for call in calls))
    richest = max(calls, key=lambda call: len(set(evidence[call])))
    named = (each for each in found[richest] if each.name in names)
    real = (each for each in named if _is_a_result(program, each))
    misshapen = {each: richest.is_misshapen(stage, each) for each in real}
    holder = min(misshapen, key=lambda e: (misshapen[e], e.role == "computed"), default=None)
    if not holder or any(_is_overwritten(stage, holder, call) for call in calls):
        missing = replace(unknown, state="unmatched")
        # A learner who looks for it on the input shown will find it.
        if found[watched[0]]:
            missing = replace(missing, caveat="another input")
        is_negated = all(call.holds_negative(stage) for call in calls)
        return missing, is_negated or all(found.values()) or _is_contained(stage, calls, passes)
    if not is_sure(stage, origin(holder), calls + passes):
        return unknown, any(evidence.values())
    place = {"variable": holder.name[:80], "line": holder.line, "file": holder.file}
    caveat: Caveat | None = None
    if holder.role == "computed":
        caveat = "part of line"
    elif not is_borne_out and _is_named_once(program, holder):
        caveat = "unused"
    elif _is_changed_unseen(program, holder, richest.next_change(holder)):
        caveat = "changed"
    elif not is_borne_out and any(call.moves_on(stage, origin(holder)) for call in calls):
        caveat = "one pass"
    elif not is_borne_out and richest.is_piece(stage, holder):
        caveat = "in pieces"
    return replace(unknown, state="matched", caveat=caveat, **place), misshapen[holder]


def _is_overwritten(stage: RecordedStage, holder: Variable, call: WatchedCall) -> bool:
    """Whether its name held the stage only before its line ran, as first zeros may."""
    lines = [each.line for each in call.holders(stage) if each.name == holder.name]
    return max(lines) < holder.line and call.is_missed_by(stage, origin(holder))


def _is_a_result(program: Program, variable: Variable) -> bool:
    """A loop's counter holds small whole numbers, and so any counts, by chance."""
    line = program.line(variable.file, variable.line)
    return line is not None and not (variable.role == "assigned" and re.match(_COUNTING, line))


def _is_contained(
    stage: RecordedStage, calls: list[WatchedCall], passes: list[WatchedCall]
) -> bool:
    """Right code keeps a stage's items among others if it fuses two steps, or loops over them."""
    passes = [call for call in passes if stage.name in call.values]

    def evidence(each: Origin) -> Items:
        fused = [c for c in passes if c.is_within(stage, each) and not c.is_held_by(stage, each)]
        return [x for c in calls + fused if not c.is_given(stage) for x in c.evidence(stage)]

    near = calls[0].may_hold_within(stage)
    within = (each for each in near if all(call.is_within(stage, each) for call in calls))
    return any(rules_out_chance(evidence(each)) for each in within)


def _is_named_once(program: Program, variable: Variable) -> bool:
    """Then nothing can read it."""
    code = "\n".join((program.helpers | program.parts).values())
    return re.findall(r"\w+", code).count(variable.name) == 1


def _is_changed_unseen(program: Program, holder: Variable, seen: Variable | None) -> bool:
    """Whether an array has new values on a later line of its function, which only reads it."""
    if not seen or not seen.name.isidentifier() or type(seen.value()) is not Array:
        return False
    between = [program.line(seen.file, at) or "" for at in range(holder.line, seen.line)[:500]]
    if seen.file != holder.file or not between or re.search(r"\bdef ", "\n".join(between)):
        return False
    line = (program.line(seen.file, seen.line) or "").strip()
    target, *value = re.split(_ASSIGNMENT, line, maxsplit=1)
    if re.match(r"return\b", line):
        target = ""
    elif not value:
        return False
    return seen.name not in names_in(target) and not re.search(r"\bout\s*=", "".join(value))
