"""Checks that no output can be got right without working it out."""

from collections.abc import Iterator

from judge.authoring.compiled import CompiledProblem
from judge.authoring.search.exploring import explore
from judge.authoring.soundness.model import Flaw
from judge.comparison.numbers import outputs
from judge.grading.trivial import describe, is_constant, trivial_answers
from judge.values.printing import ValuePath


def check_trivial(compiled: CompiledProblem) -> Iterator[Flaw]:
    for path, words in trivial_answers(compiled.suite, compiled.suite.scored, compiled.sandbox):
        if words and not (
            _repeats_a_choice(compiled, path) or _is_rightly_constant(compiled, path)
        ):
            advice = "Draw more varied inputs, or tighten the tolerance."
            fault = f"Returning {describe(path, words)} passes every scored case."
            yield Flaw("trivial", f"{fault} {advice}")


def _repeats_a_choice(compiled: CompiledProblem, path: ValuePath) -> bool:
    """Whether one of several outputs only reports a setting, such as the mode that was asked for.

    The author has listed that setting's values, so no other draw could tell the two apart.
    """
    suite = compiled.suite
    cases = [case for case in suite.cases + suite.probes if not case.raises]
    results = [outputs(case.expected, case.expected) for case in cases]
    if any(len(result) < 2 or path not in result for result in results):
        return False
    returned = [result[path] for result in results]
    return any(
        returned == [suite.inputs(case).get(name) for case in cases]
        for name, parameter in compiled.source.signature.parameters.items()
        if parameter.draw.choice
    )


def _is_rightly_constant(compiled: CompiledProblem, path: ValuePath) -> bool:
    """On inputs of other sizes and scales too, or the draws are to blame."""
    others = [drawn.case for drawn in explore(compiled, "constant", 0, [])]
    return is_constant(path, compiled.suite.cases + compiled.suite.probes + others)
