"""Works out what the public cases show, if need be while the sandbox goes on with other calls."""

from collections.abc import Callable, Iterable
from threading import Thread

from judge.feedback import clues
from judge.feedback.diagnosis import diagnose
from judge.feedback.progress.other_lines import other_lines
from judge.feedback.progress.stages import match_stages, showing_the_miss, with_likenesses
from judge.feedback.progress.watched import WatchedCall
from judge.grading.marking import Mark
from judge.grading.recording import Recorded, Study, may_stray, public_failures
from judge.sandbox.facts import Program
from judge.suite.model import Suite


def study(
    suite: Suite, program: Program, marks: list[Mark], recorded: Iterable[Recorded] = ()
) -> Study:
    """`marks` are the probes', if any, and then the examples'. `recorded` is waited for last."""
    failed = public_failures(marks)
    shown = failed[0] if failed else None
    diagnoses = diagnose(suite, marks[: len(marks) - len(suite.examples)])
    common = [] if diagnoses else clues.on_all(suite, program, marks)

    def found() -> list[str]:
        return [] if diagnoses else common + clues.on_one(suite, program, marks, shown)

    watched, is_random = [], False
    for mark, outcome in recorded:
        is_random |= outcome.returned != mark.outcome.returned
        if (recording := outcome.variables()).is_complete:
            watched.append(WatchedCall(suite, program, mark, recording.variables))
    calls = [call for mark in failed if may_stray(mark) for call in watched if call.mark is mark]
    if not calls or calls[0].mark is not shown:
        return Study(shown, diagnoses, found())
    passes = [call for call in watched if not call.mark.has_failed]
    stages = match_stages(suite, program, calls, passes, failed)
    if not (diagnoses or is_random) and (clearer := showing_the_miss(suite, stages, calls)):
        calls.sort(key=lambda call: call is not clearer)
        shown, stages = clearer.mark, match_stages(suite, program, calls, passes, failed)
    stages = with_likenesses(suite, program, calls, stages)
    return Study(shown, diagnoses, found(), stages, other_lines(suite, program, calls, stages))


def begin_study(
    suite: Suite, program: Program, marks: list[Mark], recorded: Iterable[Recorded]
) -> Callable[[], Study]:
    """In another thread, as this one must watch the limits. Returns what waits for the result."""
    results: list[Study] = []
    thread = Thread(target=lambda: results.append(study(suite, program, marks, recorded)))
    thread.start()

    def result() -> Study:
        thread.join()
        return results[0]

    return result
