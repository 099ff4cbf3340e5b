"""Grades files through Otter's API, which imports Otter once and not for each as `otter run`."""

import sys
import traceback
from pathlib import Path

from otter.api import grade_submission

autograder, *paths = sys.argv[1:]
for path in paths:
    try:
        results = grade_submission(path, autograder, quiet=True)
        print(Path(path).stem, round(results.total), round(results.possible), flush=True)
    except Exception:
        traceback.print_exc()
