"""Works out how far a failing program gets, while its hidden cases run."""

from collections.abc import Callable
from threading import Thread

from judge.feedback.progress.other_lines import other_lines
from judge.feedback.progress.stages import match_stages
from judge.feedback.progress.watched import watched_calls
from judge.grading.recording import Progress, may_stray, most_telling_first
from judge.grading.running import Run
from judge.sandbox.facts import Program
from judge.suite.model import Suite


def begin_progress(suite: Suite, program: Program, run: Run) -> Callable[[], Progress]:
    """Returns what waits for the result. This thread must stay free to watch the limits."""
    results: list[Progress] = []
    thread = Thread(target=lambda: results.append(_progress(suite, program, run)), daemon=True)
    thread.start()

    def result() -> Progress:
        thread.join()
        return results[0]

    return result


def _progress(suite: Suite, program: Program, run: Run) -> Progress:
    failed = most_telling_first(
        [mark for mark in run.marks if mark.has_failed and not mark.jointly]
    )
    if not (calls := watched_calls(suite, [*filter(may_stray, failed)], run.watched)):
        return Progress()
    passes = watched_calls(suite, [m for m in run.marks if not m.has_failed], run.watched)
    stages = match_stages(suite, program, calls, passes, failed)
    return Progress(calls[0].mark, stages, other_lines(suite, program, calls, stages))
