"""Checks that no output can be got right without working it out."""

from collections.abc import Iterator

from judge.authoring.compiled import CompiledProblem
from judge.authoring.search.exploring import explore
from judge.authoring.soundness.model import Flaw
from judge.grading.trivial import describe, is_constant, trivial_answers
from judge.values.printing import ValuePath


def check_trivial(compiled: CompiledProblem) -> Iterator[Flaw]:
    for path, words in trivial_answers(compiled.suite, compiled.suite.scored, compiled.sandbox):
        if words and not _is_rightly_constant(compiled, path):
            advice = "Draw more varied inputs, or tighten the tolerance."
            fault = f"Returning {describe(path, words)} passes every scored case."
            yield Flaw("trivial", f"{fault} {advice}")


def _is_rightly_constant(compiled: CompiledProblem, path: ValuePath) -> bool:
    """On inputs of other sizes and scales too, or the draws are to blame."""
    others = [drawn.case for drawn in explore(compiled, "constant", 0, [])]
    return is_constant(path, compiled.suite.cases + compiled.suite.probes + others)
