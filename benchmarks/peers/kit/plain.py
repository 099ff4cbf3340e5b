"""Grades one file in this process, with no protection."""

import sys

import exam

function = exam.load(sys.argv[1])
passed = 0
for case in exam.CASES:
    try:
        exam.check(function, case)
        passed += 1
    except Exception as error:
        print(error, file=sys.stderr)
print(passed, len(exam.CASES))
