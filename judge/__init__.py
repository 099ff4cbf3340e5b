"""Grades NumPy exercises. Each name is imported on first use, to keep the command quick."""

from judge.import_guard import ImportGuard

__version__ = "0.3.0"

ImportGuard.install()

TYPE_CHECKING = False
if TYPE_CHECKING:
    from judge.authoring.add_case import add_case as add_case
    from judge.authoring.case_export import export_cases as export_cases
    from judge.authoring.fuzz import fuzz as fuzz
    from judge.authoring.kit import export_student as export_student
    from judge.authoring.scaffold import new_problem as new_problem
    from judge.authoring.verify import verify as verify
    from judge.course.gradescope.export import export_gradescope as export_gradescope
    from judge.course.grading import grade as grade
    from judge.course.publishing.summary import Summary as Summary
    from judge.course.replay import replay as replay
    from judge.doctor.checkup import check_sandbox as check_sandbox
    from judge.errors import ProblemError as ProblemError
    from judge.errors import UsageError as UsageError
    from judge.learning.check import check as check
    from judge.learning.showing import show as show
    from judge.learning.starter import start as start
    from judge.learning.watch import watch as watch
    from judge.problem.catalog import list_problems as list_problems
    from judge.report.model import Report as Report
    from judge.report.model import Verdict as Verdict
    from judge.sandbox.launcher import Sandbox as Sandbox

_MODULES = {
    "ProblemError": "errors",
    "Report": "report.model",
    "Sandbox": "sandbox.launcher",
    "Summary": "course.publishing.summary",
    "UsageError": "errors",
    "Verdict": "report.model",
    "add_case": "authoring.add_case",
    "check": "learning.check",
    "check_sandbox": "doctor.checkup",
    "export_cases": "authoring.case_export",
    "export_gradescope": "course.gradescope.export",
    "export_student": "authoring.kit",
    "fuzz": "authoring.fuzz",
    "grade": "course.grading",
    "list_problems": "problem.catalog",
    "load_ipython_extension": "learning.magic",
    "new_problem": "authoring.scaffold",
    "replay": "course.replay",
    "show": "learning.showing",
    "start": "learning.starter",
    "unload_ipython_extension": "learning.magic",
    "verify": "authoring.verify",
    "watch": "learning.watch",
}
__all__ = [name for name in _MODULES if "ipython" not in name]  # only IPython can import those


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"judge.{_MODULES[name]}"), name)
