"""Records what each known mistake returns on the probes."""

from judge.comparison.form import Slip, conform
from judge.comparison.numbers import Tolerance, agree
from judge.errors import Invalid, found_in
from judge.problem.source import ProblemSource
from judge.sandbox.facts import Limits, Program
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.suite import author_code
from judge.suite.model import (
    Case,
    RecordedMistake,
)
from judge.values import wire
from judge.values.model import Opaque, Value
from judge.values.walk import detached


def record_mistakes(
    source: ProblemSource, probes: list[Case], limits: Limits, sandbox: Sandbox
) -> list[RecordedMistake]:
    mistakes = []
    with Runner(sandbox, source.runnable_reference(), limits) as runner:
        for mistake in source.problem.mistakes:
            with found_in(f"mistake {mistake.name}"):
                programs = map(source.supplies.added_to, source.programs(mistake))
                variants = [_behaviour(runner, each, source, probes) for each in programs]
            mistakes.append(RecordedMistake(mistake.name, mistake.message.strip(), variants))
    return mistakes


def _behaviour(
    runner: Runner, program: Program, source: ProblemSource, probes: list[Case]
) -> dict[int, bytes]:
    scenario, given = source.scenario, source.problem.tolerance
    noise = Tolerance(given.rtol / 100, given.atol / 100)
    author_code.load(runner, program, scenario.defines)
    outcomes = runner.run(scenario, [probe.arguments for probe in probes], keep_printed=False)
    behaviour = {}
    for index, (probe, outcome) in enumerate(zip(probes, outcomes, strict=True)):
        if outcome.stopped:
            raise Invalid(outcome.stopped.reason)
        if outcome.raised and outcome.raised.builtin != probe.raises:
            behaviour[index] = wire.encode(Opaque(outcome.raised.builtin))
        elif outcome.returned and outcome.returned != probe.result:
            plain = detached(given_back := wire.decode(outcome.returned))
            returned = outcome.returned if plain is given_back else wire.encode(plain)
            if returned != probe.result and _differs(probe, plain, noise):
                behaviour[index] = returned
    return behaviour


def _differs(probe: Case, returned: Value, noise: Tolerance) -> bool:
    slips: list[Slip] = []
    value = conform(probe.expected, returned, slips)
    return bool(probe.raises or slips) or not agree(probe.expected, value, noise)
