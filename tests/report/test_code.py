import ast
from random import Random

from judge.report.code import wrap_code
from judge.values.printing import source
from tests.random_values import random_value


def test_wrapped_code_means_the_same():
    random = Random(0)
    for _ in range(300):
        line = f"x = {source(['a, [b', random_value(random)])}"
        assert ast.dump(ast.parse("\n".join(wrap_code(line, 30)))) == ast.dump(ast.parse(line))


def test_rows_stay_whole():
    assert wrap_code("x = [[1, 2, 3], [4, 5, 6]]", 22) == ["x = [[1, 2, 3],", "    [4, 5, 6]]"]
