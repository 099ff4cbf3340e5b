"""The messages between the judge and a child. Each is a header and that many bytes of payload."""

import struct

HEADER = struct.Struct("<BI")  # kind, length of the payload

# To the child, which trusts them.
OUTLINE = 1  # marshal: the program's modules, the names to trace, the lines to leave out
LOAD = 2  # marshal: the program, the names to look for, bytes to hold back, a mode, what to drop
BATCH = 3  # marshal: the scenario, preserved positions, room, keep printed text, what to watch
CALLS = 4  # marshal: for each call its arguments, in the wire format

# From the child. Only what it sends before it runs a program's code can be believed.
READY = 10  # empty, or the step of confinement that failed
OUTLINED = 11
REACHED = 12  # the top-level statement that is about to run
SKIPPED = 13  # the exception that a top-level statement raised
LOADED = 14
PRINTED = 15
WARNED = 16  # the first RuntimeWarning of a call
RETURNED = 17  # RESULT, then the value
RAISED = 18  # RESULT, then the exception
STUCK = 19  # where the program was when the judge interrupted it
OUT_OF_MEMORY = 20
BOUND = 21  # the outputs that a scenario had bound when it raised
TRYING = 22  # this process runs statements that the graded code doesn't need, so it isn't graded
CUT = 23  # the judge's interrupt has ended the statement that was being tried
OVERFULL = 24  # the statement that has just run has filled the scratch folder
VARIABLES = 25  # what a watched call did to its variables, or else those on the line that raised
UNTRAINED = 26  # a loop that calls the graded code is left out, though that code may depend on it
IMPORTED = 27  # more CPU seconds that a call has spent in importing libraries

# How much of a top level to run.
WHOLE = 0
NEEDED = 1  # what the graded code depends on
TRY = 2  # all of it, as a trial, unless that is no more than NEEDED

SCENARIO_FILE = "scenario"

RESULT = struct.Struct("<IdQ")  # the call's number, its CPU seconds, a bit per changed argument

OUTSIDE_SIGNALS = 1, 9, 15  # SIGHUP, SIGKILL and SIGTERM, which a child may not send itself
PRINT_ALLOWANCE = 4096  # bytes kept from loading, and from each call
MAX_SKIPPED = 50  # failing top-level statements that are reported
MAX_RECORDED_STEPS = 4000  # lines and inner expressions that one watched call runs
MAX_RECORDED_BYTES = 512 << 10
MAX_VARIABLE_BYTES = 8 << 10


def message(kind: int, payload: bytes = b"") -> bytes:
    return HEADER.pack(kind, len(payload)) + payload
