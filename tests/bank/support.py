import runpy
from functools import cache

import judge
from judge.problem.source import ProblemSource
from judge.sandbox.child.conversion import ArgumentReader
from judge.suite.cache import load_suite
from judge.values import wire
from tests.support import ROOT

PATHS = {path.stem: path for path in (ROOT / "problems").glob("*/*.yaml")}
SLUGS = sorted(PATHS)
TORCH_SLUGS = [slug for slug in SLUGS if "tensor[" in PATHS[slug].read_text("utf-8")]
NUMPY_SLUGS = [slug for slug in SLUGS if slug not in TORCH_SLUGS]


@cache
def source(slug):
    return ProblemSource(PATHS[slug])


def reference(slug):
    problem = source(slug)
    return runpy.run_path(problem.reference_path)[problem.problem.function]


def reference_text(slug):
    return source(slug).reference_path.read_text(encoding="utf-8")


def right_files(slug):
    problem = source(slug)
    others = [each for each in problem.problem.also_correct if isinstance(each, str)]
    return [problem.reference_path, *(problem.solutions / name for name in others)]


def author_code(slug):
    return runpy.run_path(source(slug).code_path)


def scored_cases(slug, sandbox, seed="public"):
    """The arguments and the expected result of each example, scored case and probe, as NumPy."""
    suite = load_suite(source(slug).path, seed, sandbox)
    hidden = [case for group in suite.groups if group.weight for case in group.cases]
    for case in suite.examples + hidden + suite.probes:
        reader = ArgumentReader(case.arguments)
        arguments = [reader.read() for _ in wire.decode_arguments(case.arguments)]
        yield arguments, case.raises or ArgumentReader(case.result).read()


def named_cases(slug, sandbox):
    """The same for a scenario, with the arguments by name."""
    names = list(source(slug).problem.parameters)
    for arguments, expected in scored_cases(slug, sandbox):
        yield dict(zip(names, arguments, strict=True)), expected


def write(folder, text, name="mine.py"):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path


def graded_on(file, sandbox):
    return {report.problem: report.verdict for report in judge.check(file, sandbox=sandbox)}


def assert_recognised(slug, folder, sandbox):
    """Under a name that says nothing, each right file passes its problem and fails no other."""
    for file in right_files(slug):
        verdicts = graded_on(write(folder, file.read_text(encoding="utf-8")), sandbox)
        assert slug in verdicts and set(verdicts.values()) == {"accepted"}, (file, verdicts)
