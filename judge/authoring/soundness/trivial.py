"""Checks that no output can be got right without working it out."""

from collections.abc import Callable, Iterator
from functools import partial

from judge.authoring.compiled import CompiledProblem
from judge.authoring.numbers import map_numbers
from judge.authoring.search.exploring import explore
from judge.authoring.soundness.model import Flaw
from judge.problem.types import Record, TupleOf
from judge.suite.model import Case
from judge.values.model import Value
from judge.values.printing import name_of
from judge.values.walk import leaves

Key = str | int | None  # of one output in a dict or a tuple, or None for the whole result


def check_trivial(compiled: CompiledProblem) -> Iterator[Flaw]:
    cases = sorted((c for c in compiled.scored if not c.raises), key=lambda case: len(case.result))
    for key in _outputs(compiled) if cases else ():
        for words, answer in _trivial_answers(compiled, key, cases[-1]):
            # Nearly always the first few cases settle it.
            if all(_passes(compiled, some, key, answer) for some in (cases[:4], cases[4:])):
                if _is_rightly_constant(compiled, key):
                    break
                place = "" if key is None else f" as {name_of((key,))}"
                advice = "Draw more varied inputs, or tighten the tolerance."
                yield Flaw(
                    "trivial", f"Returning {words}{place} passes every scored case. {advice}"
                )
                break


def _is_rightly_constant(compiled: CompiledProblem, key: Key) -> bool:
    """Like an initialiser's biases, it is exactly one value, on inputs of other scales too."""
    others = [drawn.case for drawn in explore(compiled, "constant", 0, [])]
    cases = compiled.suite.cases + compiled.suite.probes + others
    results = [case.expected for case in cases if not case.raises]
    outputs = results if key is None else [result[key] for result in results]
    return len(set(leaves(outputs))) <= 1 or all(output == outputs[0] for output in outputs)


def _outputs(compiled: CompiledProblem) -> list[Key]:
    match compiled.source.signature.returns:
        case Record(fields):
            return list(fields)
        case TupleOf(items):
            return list(range(len(items)))
    return [None]


def _trivial_answers(
    compiled: CompiledProblem, key: Key, largest: Case
) -> Iterator[tuple[str, Callable[[Case], Value]]]:
    def due(case: Case) -> Value:
        return case.expected if key is None else case.expected[key]

    def filled(number: float, case: Case) -> Value:
        return map_numbers(due(case), lambda _: number)

    def given(name: str, case: Case) -> Value:
        return compiled.suite.inputs(case).get(name)

    found = leaves(due(largest))
    if found and all(type(leaf) in (float, int, bool) for leaf in found):
        yield "zeros", partial(filled, 0)
        yield f"the constant {found[0]:g}", partial(filled, found[0])
    yield "the same answer every time", lambda _: due(largest)
    for name in compiled.suite.parameters:
        yield f"{name} unchanged", partial(given, name)


def _passes(
    compiled: CompiledProblem, cases: list[Case], key: Key, answer: Callable[[Case], Value]
) -> bool:
    """Whether the values pass, with every other output right. A slip of type is no defence."""
    answers = [_with_output(case.expected, key, answer(case)) for case in cases]
    marks = compiled.marks_for(cases, answers)
    return not any(m.wrong or not m.is_convertible for m in marks)


def _with_output(result: Value, key: Key, output: Value) -> Value:
    if key is None:
        return output
    if type(result) is dict:
        return result | {key: output}
    return tuple(output if at == key else item for at, item in enumerate(result))
