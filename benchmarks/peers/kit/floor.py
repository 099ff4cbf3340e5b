"""Forks for each file and calls its function on the cases. Nothing is compared or written."""

import gc
import os
import sys
import warnings

import exam

warnings.simplefilter("ignore")
gc.disable()
for path in sys.argv[1:]:
    if not os.fork():
        function = exam.load(path)
        for arguments, _ in exam.CASES:
            function(*arguments)
        os._exit(0)
    if os.wait()[1]:
        sys.exit(f"{path} didn't finish the cases")
print(len(sys.argv[1:]))
