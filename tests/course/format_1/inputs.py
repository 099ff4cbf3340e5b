"""The inputs that judge 0.1.0 graded into each `NAME.db.gz` here, a run for each list, in order.

They were in /tmp/class, and each command was `judge grade INPUTS -p double.yaml --seed sample`.
"""

from tests.course.samples import ONLY_SHORT, RIGHT, TOOLS, TRIPLE, USES_HELPER, notebook, zipped

HOME = "/tmp/class"
_BLACKBOARD = "HW_1_{}_attempt_2020-01-0{}-10-00-00{}".format
_MOODLE = "{}_assignsubmission_file/{}".format
_PLAIN = {
    "ana.py": RIGHT,
    "bo/pkg/__init__.py": "",
    "bo/pkg/hw.py": ONLY_SHORT,
    "cy.zip": zipped({"hw.ipynb": notebook(TRIPLE)}, day=1),
    "di/v10.py": RIGHT,
    "di/v9.py": TRIPLE,
    "section 2/ed.py": RIGHT,
}
RUNS = {  # each input is a zip
    "canvas": [
        {"a.zip": {"ana_1_10_hw.py": TRIPLE, "ana_1_11_tools.py": TOOLS, "bo_2_12_hw.py": RIGHT}},
        {"b.zip": {"ana_LATE_1_20_fix.py": USES_HELPER, "bo_2_21_essay.pdf": "%PDF"}},
    ],
    "moodle": [
        {"a.zip": {_MOODLE("Ana_1", "hw.py"): RIGHT, _MOODLE("Bo_2", "hw.py"): RIGHT}},
        {"b.zip": {_MOODLE("Ana_1", "hw.py"): ONLY_SHORT, _MOODLE("Bo_2", "hw.py"): RIGHT}},
    ],
    "blackboard": [
        {
            "a.zip": {
                _BLACKBOARD("a_b", 1, "_hw.py"): RIGHT,
                _BLACKBOARD("a_b", 2, "_hw.py"): ONLY_SHORT,
                _BLACKBOARD("cd", 1, ".txt"): "Name:",
            }
        }
    ],
    "plain": [
        {"a.zip": _PLAIN},
        {"b.zip": _PLAIN | {"ana.py": ONLY_SHORT}},
        {"fay.zip": {"double.py": RIGHT, "essay.pdf": "%PDF"}},
    ],
}
