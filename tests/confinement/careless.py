"""The order of events that lets a submission leak: hidden inputs first, and feedback afterwards.

As a script it is `judge` with that order, for the controls of the leak tests.
"""

from judge import grader
from judge.cli import main
from judge.grading.running import Sitting


def probes_last(sittings, sandbox, reveal):
    for sitting in sittings:
        sitting.sit(sandbox, hidden=True, reveal=reveal)
        again = Sitting(sitting.suite, sitting.program)
        again.sit(sandbox, hidden=False)
        sitting.run.probes = again.run.probes


if __name__ == "__main__":
    grader.sit_all = probes_last
    main()
