import exam
from otter.test_files import test_case

OK_FORMAT = False
name = "exam"


def case_test(case):
    return test_case(points=1, hidden=True)(lambda env: exam.check(env[exam.FUNCTION], case))


globals().update({f"test_{index}": case_test(case) for index, case in enumerate(exam.CASES)})
