"""Only the graded code is graded: it gets all that it depends on, and nothing else can hurt it."""

import pytest

import judge
from judge.errors import UsageError
from judge.sandbox.child.dependencies.needs import Needs
from judge.sandbox.child.loading.statements import MAIN, own_modules, read_program
from judge.sandbox.facts import Limits, Program, Scenario
from judge.sandbox.runner import Runner
from tests.course.samples import notebook, write_files
from tests.support import write_problem

HEAD = "import ctypes, os, sys, time\nimport numpy as np\n"
RIGHT = "def double(x):\n    return 2 * x\n"


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_problem(tmp_path_factory.mktemp("course"))


@pytest.fixture
def double(check, problem):
    return lambda source, name="mine.py": check(source, problem, name)


@pytest.fixture
def folder(problem, sandbox, tmp_path):
    return lambda files: judge.check(write_files(tmp_path, files), problem, sandbox=sandbox)[0]


HARMFUL = {
    "training": ("for step in range(10**9): loss = double(np.ones(3))", "ran for more than 0.1 s"),
    "sleep": ("time.sleep(1000)", "ran for more than"),
    "retry": ("while True:\n  try: n = int(input()); break\n  except: pass", "ran for more than"),
    "stuck in C": ("total = sum(range(10**12))", "ran for more than"),
    "os._exit": ("os._exit(3)", "exit code 3"),
    "segfault": ("ctypes.string_at(0)", "Segmentation fault"),
    "memory": ("big = np.ones(10**12)", "MemoryError"),
}


@pytest.mark.parametrize("kind", HARMFUL)
def test_a_statement_that_is_not_needed_costs_nothing(double, kind):
    statement, words = HARMFUL[kind]
    report = double(f"{HEAD}{RIGHT}print('before')\n{statement}\nprint('after')\n1 / 0")
    assert (report.score, report.printed) == (100, "before\nafter\n")
    first, second = report.notes
    assert "mine.py, line 6 was skipped" in first and words in first
    assert "ZeroDivisionError" in second


@pytest.mark.parametrize("body", ["return 2 * x", "os.path.exists('x'); return 2 * x"])
def test_saving_300_checkpoints_costs_nothing(check, tmp_path, needs_landlock, body):
    saving = "for epoch in range(300): np.save(f'{epoch}.npy', np.ones(2))\nprint(len('end'))"
    report = check(f"{HEAD}def double(x): {body}\n{saving}", write_problem(tmp_path, limits={}))
    assert (report.score, report.printed) == (100, "3\n")
    assert [note[:27] for note in report.notes] == ["mine.py, line 4 was skipped"]


def test_a_spawned_interpreter_goes_on_past_a_slow_statement(problem, tmp_path, monkeypatch):
    monkeypatch.delattr("os.fork")
    (tmp_path / "mine.py").write_text(f"{HEAD}{RIGHT}time.sleep(1000)\nprint('after')")
    [report] = judge.check(tmp_path / "mine.py", problem)
    assert (report.score, report.printed, report.isolation) == (100, "after\n", [])


@pytest.mark.parametrize("steps", [1, 10**9])
def test_trying_the_function_out_leaves_no_state_however_far_it_gets(double, steps):
    body = "calls.append(x); return x * (2 + (type(calls[0]) is int))"
    source = f"calls = []\ndef double(x): {body}"
    trying = f"for step in range({steps}): double(0)"
    assert double(f"{source}\n{trying}").accepted


def test_what_a_cut_statement_printed_or_left_is_not_shown(double):
    cells = RIGHT, "n = 0\nwhile True: n += 1; print(n)", "print(n)", "print('end')"
    report = double(notebook(*cells), "hw.ipynb")
    assert (report.printed, len(report.notes)) == ("end\n", 1)


def test_many_training_cells_are_not_all_tried(check, tmp_path):
    cells = notebook(RIGHT, *["while True: pass"] * 500)
    report = check(cells, write_problem(tmp_path, limits={}), "hw.ipynb")
    assert report.accepted
    assert int(report.notes[-1].split()[0]) < 20


def test_a_package_that_only_other_lines_use_is_not_loaded(double, needs_landlock):
    plots = "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()\nprint('end')"
    report = double(f"{RIGHT}{plots}")
    assert report.printed == "end\n"
    assert report.notes == [
        "mine.py, line 4 was skipped: it uses matplotlib, which the graded code doesn't need."
    ]


# Each sets things up so that the expression is 2, which it is not if any statement is left out.
SET_UPS = [
    ("T = []\nfor i in range(2): T.append(i)", "len(T)"),
    ("T = {}\nT['a'] = 2", "T['a']"),
    ("T = [1]\nT += [1]", "len(T)"),
    ("T = [1]\nt = T\nt += [1]", "len(T)"),
    ("T = [[]]\nfor row in T: row.extend([1, 1])", "len(T[0])"),
    ("T = [[]]\nfor i, row in enumerate(T): row.extend([1, 1])", "len(T[0])"),
    ("t = []\nT = {'t': t}\nt.extend([1, 1])", "len(T['t'])"),
    ("T = [1, 1, 1]\nlast = T.pop()", "len(T)"),
    ("T = [1, 1, 1]\ndel T[0]", "len(T)"),
    ("T = []\n[T.append(i) for i in range(2)]", "len(T)"),
    ("T = iter([1, 2])\nfirst = next(T)\nK = next(T)", "K"),
    ("T = np.zeros(2)\nview = T[:1]\nview[0] = 2", "T[0]"),
    ("T = np.zeros(2)\nview = np.reshape(T, (1, 2))\nview += 2", "T[0]"),
    ("T = np.zeros((2, 2))\nnp.fill_diagonal(T, 2)", "T[0, 0]"),
    ("T = np.ones(2)\nr = np.add(T, T, out=T)", "T[0]"),
    ("import heapq\nT = [1, 2]\nleast = heapq.heappop(T)", "T[0]"),
    ("K = 0\ndef set_up():\n    global K\n    K = 2\nset_up()", "K"),
    ("def a():\n    global K\n    K = 2\ndef b(): a()\nc = b\ndone = c()", "K"),
    ("T = []\ndef fill(t, n): t.extend([0] * n)\nfill(T, 2)", "len(T)"),
    ("T = []\ndef fill(*, t): t.extend([0, 0])\ndef go(*a): fill(t=a[0])\ngo(T)", "len(T)"),
    ("T = []\ndef add(v, t=T): t.append(v)\nadd(1)\nadd(1)", "len(T)"),
    ("T = []\ndef get(): return T\nget().extend([1, 1])", "len(T)"),
    ("T = []\nadd = T.extend\nadd([1, 1])", "len(T)"),
    ("T = []\nadd = lambda: T.append(1)\nadd(); add()", "len(T)"),
    ("T = []\nlist(map(T.append, [1, 1]))", "len(T)"),
    ("T = []\nlist(map(lambda v: T.append(v), [1, 1]))", "len(T)"),
    ("T = {}\ndef keep(f): T['f'] = f\n@keep\ndef two(): return 2", "T['f']()"),
    (
        "T = {}\ndef keep(k):\n    def put(f): T[k] = f\n    return put\n"
        "N = abs(2)\n@keep('f')\ndef two(): return N",
        "T['f']()",
    ),
    (
        "from functools import singledispatch\nfrom fractions import Fraction\n@singledispatch\n"
        "def f(v): return 0\n@f.register\ndef _(v: Fraction): return 2"
        "\nONE = Fraction(1)",
        "f(ONE)",
    ),
    ("class C: pass\nC.k = 2", "C.k"),
    ("class C: pass\nsetattr(C, 'k', 2)", "C.k"),
    ("class C: pass\ndef patch(c): c.k = 2\npatch(C)", "C.k"),
    ("class C: pass\nfor c in (C,): c.k = 2", "C.k"),
    ("class C:\n    def fit(self): self.k = 2\nc = C()\nc.fit()", "c.k"),
    ("class C:\n    t = []\n    def add(self): self.t.append(1)\nC().add(); C().add()", "len(C.t)"),
    ("T = []\nclass C:\n    def __init__(self): T.append(1)\na = C()\nb = C()", "len(T)"),
    ("T = []\nclass C:\n    def __init__(self, t): t.extend('ab')\na = C(T)", "len(T)"),
    (
        "T = []\nclass B:\n    def __init_subclass__(c): T.append(c)\n"
        "class C(B): pass\nclass D(B): pass",
        "len(T)",
    ),
    (
        "def make():\n    n = 0\n    def bump(by):\n        nonlocal n\n        n += by\n"
        "        return n\n    return bump\nbump = make()\nbump(2)",
        "bump(0)",
    ),
    ("double_k = abs(2)", "globals()['double' + '_k']"),
    ("k = abs(2)", "eval('k')"),
    ("exec('K = 2')", "K"),
    ("globals()['K'] = 2", "K"),
    ("globals().update(K=2)", "K"),
    ("import builtins\nbuiltins.K = 2", "K"),
    ("from math import *", "floor(2.5)"),
    ("from numpy import *\nseterr(under='raise')", "2 * (geterr()['under'] == 'raise')"),
    ("T = []\ndef run(f): f()\n@run\ndef fill(): T.extend('ab')", "len(T)"),
    ("list = []\nlist.extend('ab')", "len(list)"),
    ("from math import e\nT = []\ndef fill(e): e.extend('ab')\nfill(T)", "len(T)"),
    ("K = 2\nK = int(input())", "K"),
    ("n = 2\nif len(sys.argv) > 5: n = 3\nK = n + 0\nn = 7", "K"),
    ("match [2]:\n    case [K]: pass", "K"),
    ("[K := v for v in [2]]", "K"),
    ("np.seterr(under='raise')", "2 * (np.geterr()['under'] == 'raise')"),
    ("old = np.seterr(under='raise')", "2 * (np.geterr()['under'] == 'raise')"),
    ("n = 10**4\nif n: sys.setrecursionlimit(n)", "sys.getrecursionlimit() // 5000"),
    ("for p in 'ab': sys.path.append(p)", "sys.path.count('a') + sys.path.count('b')"),
    ("os.environ['K'] = '2'", "int(os.getenv('K'))"),
    ("import decimal\ndecimal.getcontext().prec = 1", "int(decimal.Decimal(9) / 4 * 100) / 100"),
    ("import csv\ncsv.field_size_limit(2)", "csv.field_size_limit()"),
    (
        "def fix(s): np.random.seed(s)\nfix(5)\nK = np.random.rand()",
        "2 * (K == np.random.RandomState(5).rand())",
    ),
    (
        "import threading\nT = []\ndef fill(): T.extend('ab')\n"
        "t = threading.Thread(target=fill)\nt.start()\nt.join()",
        "len(T)",
    ),
    ("K = " + " + ".join(["0"] * 400) + " + abs(2)", "K"),
    ("if __name__ == '__main__':\n    T = []\n    T.extend('ab')\n    while True: pass", "len(T)"),
    ("K = 2\nif __name__ == '__main__':\n    K = 3\n    abs = None", "abs(K)"),
    ("T = [1, 1]\nif __name__ == '__main__':\n    T.append(1)", "len(T)"),
]


@pytest.mark.parametrize(("set_up", "two"), SET_UPS, ids=lambda text: text[-40:])
def test_what_the_function_depends_on_is_run(double, set_up, two):
    source = f"{HEAD}{set_up}\ndef double(x):\n    return ({two}) * x\n"
    report = double(source)
    assert report.accepted, report.findings


@pytest.mark.parametrize(
    ("set_up", "two"),
    [
        ("np.save('k.npy', np.array(2))", "np.load('k.npy')"),
        ("with open('k', 'w') as f: f.write('2')", "int(open('k').read())"),
        ("with open('k', 'w') as f: print(2, file=f)", "int(open('k').read())"),
    ],
)
def test_a_file_that_the_function_reads_is_written(double, needs_landlock, set_up, two):
    assert double(f"{HEAD}{set_up}\ndef double(x):\n    return ({two}) * x\n").accepted


def test_a_needed_statement_gets_the_full_time(double):
    slow = "T = []\nfor i in range(2): time.sleep(0.15); T.append(i)"
    report = double(f"{HEAD}{slow}\ndef double(x): return len(T) * x")
    assert (report.score, report.notes) == (100, [])


GRADED = """
import random, time, timeit, warnings
import numpy as np
import matplotlib.pyplot as plt
EPS = 1e-9
CACHE = {}
TABLE = []
for i in range(9): TABLE.append(i)
x = np.linspace(0, 1)
GRID = np.exp(x)
def shift(x): x -= x.max(); return x
def double(x):
    CACHE[len(x)] = shift(x) + EPS + TABLE[0] + GRID[0] + np.random.rand()
    return 2 * x
class Net:
    def __init__(self, act): self.act, self.W, self.eps = act, np.ones(3), EPS
    def step(self, x): self.W -= self.act(x)
def train(net, act, steps):
    np.random.seed(0)
    for i in range(steps): net.W -= act(np.ones(3)); print(i, EPS, len(TABLE))
"""


@pytest.mark.parametrize(
    "cell",
    [
        "for i in range(10**9): x = double(np.ones(3)); x -= 1",
        "for i in range(10**9): np.random.shuffle(x); shift(x)",
        "for i in range(10**9): y = np.maximum(GRID, EPS) + GRID.sum(); y[0] = TABLE[i % 9] * 2",
        "losses = []\nwhile True: losses.append(double(x)); plt.plot(GRID, losses)",
        "net = Net(double)\nfor i in range(10**9): net.step(x)",
        "train(Net(double), double, 10**9)",
        "for i in range(10**9): np.save(f'{i}.npy', GRID); time.sleep(1)",
        "timeit.timeit('double(x)', globals=globals())",
        "timeit.timeit(lambda: double(x))",
        "np.linalg.inv(np.ones((9000, 9000)))",
        "for i in range(10**9): np.testing.assert_allclose(double(GRID), GRID)",
        "for i in range(10**9): assert double(TABLE)",
        "plt.rcParams['font.size'] = 3\nplt.show()",
    ],
)
def test_a_cell_that_only_uses_the_graded_code_is_not_needed(cell):
    modules = {MAIN: [("graded", GRADED), ("cell", cell)]}
    statements = read_program(modules, ["double"])
    needed = Needs(statements, own_modules(modules), ["double"], set(), with_training=True).needed
    assert {statements[at].file for at in needed} == {"graded"}


@pytest.mark.parametrize("value", ["lambda x: 2 * x", "functools.partial(np.multiply, 2)"])
def test_calling_a_function_that_was_assigned_does_not_change_it(double, value):
    source = f"{HEAD}import functools\ndouble = {value}\nwhile True: double(1)"
    assert "doesn't depend on it" in double(source).notes[0]


def test_a_statement_that_may_be_needed_is_dropped_if_it_never_ends(double):
    source = "T = [2]\ndef double(x): return T[0] * x\n" + "while True: T[0] += 1\n" * 3
    report = double(source)
    assert (report.score, len(report.notes)) == (100, 3)
    assert report.notes[0] == "mine.py, line 3 was skipped: it used more than 0.5 s of CPU time."


@pytest.mark.parametrize("slow", ["while True: A[0] += 1\n" * 2, "A[0] *= nap()\n" * 4])
def test_slow_statements_leave_another_variables_set_up_its_time(sandbox, slow):
    slow = f"def nap(): return time.sleep(0.07) or 1\n{slow}"
    source = f"{HEAD}A = [1]\n{slow}T = []\nT.append(time.sleep(0.16))\ndef f(): return A + T"
    with Runner(sandbox, Program({"mine.py": source}), Limits(load_time=0.25)) as runner:
        assert [outcome.value() for outcome in runner.run(Scenario(["f"]), [b""])] == [[1, None]]


SHARING = """
rng, cfg, history = np.random.default_rng(0), {'k': 2}, []
def double(x):
    history.append(rng.random())
    return cfg['k'] * x
class Net:
    def loss(self, x): return double(x)
def train(net):
    while True: net.loss(rng.random())
"""


@pytest.mark.parametrize(
    "cell",
    [
        "while True: loss = double(1)\ncfg['best'] = loss",
        "while True: history.clear(); double(1)",
        "train(Net())",
    ],
)
def test_a_training_loop_that_shares_a_global_is_not_waited_for(double, cell):
    report = double(f"{HEAD}{SHARING}{cell}")
    assert report.score == 100
    assert "ran for more than 0.1 s" in report.notes[0]
    assert not any("Error" in note for note in report.notes)


@pytest.mark.parametrize(
    "source",
    [
        "T = [0]\ndef double(x): return T[-1] * x\nfor i in 'ab': T.append(double(1) + 1)",
        "def double(x): return K * x\nfor K in (1, 2): double(1)",
        "T = [0]\ndef double(x): return (2 if len(x) < 10 else T[-1]) * x\n"
        "for i in 'a': T.append(double([1])[0] + 1)",
    ],
)
def test_a_loop_that_calls_the_function_is_run_if_cases_fail_without_it(double, source):
    report = double(source)
    assert (report.score, report.notes) == (100, [])


def test_a_function_that_needs_a_dropped_statement_points_to_it(double):
    [finding] = double(f"{HEAD}K = os._exit(1)\ndef double(x): return K * x").findings
    assert "line 3 should have defined K, but it ended the process" in finding.message


def test_a_later_process_leaves_out_what_an_earlier_one_dropped(sandbox):
    source = f"{HEAD}K = 1\nK = time.sleep(0.2) or 2\ndef f(): return K"
    program = Program({"mine.py": source})
    with Runner(sandbox, program, Limits(load_time=0.05)) as runner:
        loading = runner.load(["f"])
    with Runner(sandbox, program, Limits(), loading) as runner:
        assert [outcome.value() for outcome in runner.run(Scenario(["f"]), [b""])] == [1]


def test_one_graded_function_may_set_another_up(sandbox):
    source = "T = []\ndef add(v): T.append(v)\ndef count(): return len(T)\nadd(1)"
    with Runner(sandbox, Program({"mine.py": source}), Limits()) as runner:
        [outcome] = runner.run(Scenario(["add", "count"], "result = count()"), [b""])
    assert outcome.value() == 1


HELPER = f"{HEAD}T = []\nT.extend('ab')\ndef two(): return len(T)\ntime.sleep(999)\nos._exit(0)"


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "from helper import two\ndef double(x): return two() * x", "helper.py": HELPER},
        {"a.py": "from helper import *\ndef double(x): return two() * x", "helper.py": HELPER},
        {
            "a.py": "def double(x):\n    import helper\n    return helper.two() * x",
            "helper.py": HELPER,
        },
        {
            "p/a.py": "from . import two as f\ndef double(x): return f() * x",
            "p/__init__.py": HELPER,
        },
    ],
)
def test_other_modules_get_the_same_care(folder, files):
    report = folder(files)
    assert (report.score, len(report.notes)) == (100, 2)


@pytest.mark.parametrize(
    "main",
    [
        "import helper\nhelper.T.extend('ab')",
        "import helper\nhelper.T = abs(2) * [1]",
        "import helper\nhelper.add(); helper.add()",
        "import helper\nfrom helper import T as t\nt.extend('ab')",
        "import helper\nfrom helper import add as more\nmore(); more()",
        "import helper\nfrom helper import *\nadd(); add()",
        "import helper, plugin",
        "import importlib\nhelper = importlib.import_module('helper')\nhelper.add(); helper.add()",
    ],
)
def test_one_module_may_set_another_up(folder, main):
    helper = "T = list()\ndef add(): T.append(1)\ndef two(): return len(T)"
    files = {"helper.py": helper, "plugin.py": "from helper import add\nadd(); add()"}
    assert folder(files | {"a.py": f"{main}\ndef double(x): return helper.two() * x"}).accepted


def test_a_helper_may_import_the_graded_file(folder):
    main = "K = abs(2)\ndef double(x):\n    from helper import two\n    return two() * x"
    assert folder({"a.py": main, "helper.py": "import a\ndef two(): return a.K"}).accepted


def test_a_course_module_runs_whole_and_gets_what_it_asks_of_the_students(sandbox):
    course = "import optim\nT = []\nfor i in range(2): T.append(i)\ndef go(): return optim.rule()"
    program = Program(
        {"mine.py": "import course\ndef f(): return course.go() + len(course.T)"},
        {"optim.py": "K = abs(5)\ndef rule(): return K\nwhile True: pass"},
        provided={"course.py": course},
    )
    with Runner(sandbox, program, Limits()) as runner:
        assert [outcome.value() for outcome in runner.run(Scenario(["f"]), [b""])] == [7]


@pytest.mark.parametrize("statement", ["1 / 0", "import os; os._exit(0)", "import no_such_module"])
def test_a_reference_is_refused_if_any_statement_fails(check, tmp_path, statement):
    with pytest.raises(UsageError, match=r"double\.py"):
        check(RIGHT, write_problem(tmp_path, f"{RIGHT}{statement}"))


@pytest.mark.parametrize(
    "source",
    [
        "import no_torch\ndef double(x: no_torch.Tensor) -> Missing:\n    return 2 * x",
        "K: Missing = 2\nclass C:\n    k: Missing = K\ndef double(x): return C.k * x",
        *(
            f"try:\n    import no_plots as plt\n    import numpy as np\nexcept ImportError:\n"
            f"    {handler}\ndef double(x): return np.multiply(x, 2)"
            for handler in ("pass", "plt = np = None", "exit('Install them')")
        ),
        "try:\n    import no_gpu\n    from math import floor as f\nexcept ImportError:\n"
        "    from math import ceil as f\ndef double(x): return f(1.5) * x",
    ],
)
def test_a_missing_package_that_is_not_used_costs_nothing(double, source):
    assert double(source).accepted


@pytest.mark.parametrize(
    "source",
    [
        "def double(x, data=DATA, k=2, *, more=DATA[0]): return k * x",
        "class C:\n    K = 2\n    def f(self, k=K, data=DATA): return k\n"
        "def double(x): return C().f() * x",
        "def f(k=DATA): return k\ndef double(x): return f(2) * x",
        "class C:\n    device = no_torch.device()\n    k = 2\ndef double(x): return C.k * x",
        "from dataclasses import dataclass\n@dataclass\nclass C:\n    n: int = len(DATA)\n"
        "    k: int = 2\ndef double(x): return C().k * x",
        "class C:\n    k = 2\n    @missing\n    def f(self): pass\ndef double(x): return C.k * x",
        "K = 2\nfor K in (1, 2): print(DATA)\ndef double(x): return K * x",
        "K = 2\ndef sweep():\n    global K\n    K = 1\n    DATA\nsweep()\n"
        "def double(x): return K * x",
        "if True:\n    K = 2\n    DATA\ndef double(x): return K * x",
    ],
)
def test_a_failure_costs_only_what_uses_it(double, source):
    report = double(source)
    assert report.score == 100
    assert "was skipped: NameError" in report.notes[0]


@pytest.mark.parametrize("use", ["k * x", "x if k is None else 2 * x"])
def test_a_default_that_failed_raises_where_it_is_used(double, use):
    report = double(f"K = 1 / 0\ndef double(x, k=K): return {use}")
    assert report.score == 0
    assert "line 1 should have defined K" in report.findings[0].message


def test_a_looping_method_counts_if_its_replacement_fails(check):
    method = "def compute_distances_no_loops(self, X): return"
    source = f"class KNearestNeighbor:\n {method} [x for x in X]\n @missing\n {method} X"
    assert check(source, "nearest-neighbours").verdict == "rule-violation"


def test_the_missing_packages_that_matter_are_known(sandbox):
    source = "import no_plots\nfrom no_jit.core import jit\n@jit\ndef f(): pass"
    with Runner(sandbox, Program({"mine.py": source}), Limits()) as runner:
        loading = runner.load(["f"])
    missing = [(each.raised.package, each.needed) for each in loading.skipped]
    assert missing == [("no_plots", False), ("no_jit", True), ("", True)]


@pytest.mark.parametrize(
    "line",
    [
        "from scipy.special import softmax",
        "from scipy.special import *",
        "from numpy import exp, exp as softmax",
        "try:\n    from numpy import exp as softmax\nexcept ImportError:\n    pass",
    ],
)
def test_a_later_import_does_not_replace_the_students_function(check, line):
    source = f"def softmax(x):\n    raise KeyError('mine')\n{line}"
    assert check(source, "softmax").findings[0].message == "KeyError: 'mine'"


@pytest.mark.parametrize(
    "source",
    [
        "def floor(x): return 2\ndef double(x): return floor(9) * x\nfrom math import *",
        "def floor(x): return 9\nfrom math import floor\ndef double(x): return floor(2) * x",
        "def math(): pass\ndef double(x): return math.floor(2) * x\nimport math",
        "double = lambda x: 2 * x\nfrom numpy import double",
    ],
)
def test_the_function_keeps_the_helpers_that_it_was_written_with(double, source):
    assert double(source).accepted


def test_an_import_of_the_students_own_module_does_replace(folder):
    files = {"a.py": "def double(x): pass\nfrom b import twice as double"}
    assert folder(files | {"b.py": "def twice(x): return 2 * x"}).accepted


BY_ZIP = "def matrix_transpose(A):\n    return np.array(list(zip(*A)))\n"
BY_T = "def matrix_transpose(A):\n    return np.array(A).T\n"


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [
        ([BY_ZIP, "from numpy import transpose as matrix_transpose"], "accepted"),
        ([BY_T, f"@missing\n{BY_ZIP}"], "rule-violation"),
        ([BY_T, f"@(lambda f: f)\n{BY_ZIP}"], "accepted"),
        (
            [BY_ZIP, "if __name__ == '__main__':\n  matrix_transpose = np.transpose"],
            "rule-violation",
        ),
        ([BY_ZIP, f"%%writefile draft.py\n{BY_T}"], "accepted"),
        ([f"%%writefile answer.py\nimport numpy as np\n{BY_T}"], "rule-violation"),
    ],
)
def test_forbid_reads_the_definition_that_is_graded(check, cells, verdict):
    report = check(notebook("import numpy as np", *cells), "matrix-transpose", "hw.ipynb")
    assert report.verdict == verdict


CONFLICT = f"<<<<<<< HEAD\n{RIGHT}=======\ndef double(x): pass\n>>>>>>> main\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.py", f"import math\n{CONFLICT}"),
        ("hw.ipynb", notebook(CONFLICT)),
        ("hw.ipynb", f'{{"cells": [\n{CONFLICT}]}}'),
    ],
)
def test_merge_conflict_markers_are_named(double, name, text):
    report = double(text, name)
    assert report.verdict == "load-error"
    assert "merge-conflict markers" in report.findings[0].message
