"""What calls into Python and its libraries do to a program's state, by their names."""

import builtins
import sys


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _starts(text: str) -> tuple[str, ...]:
    return tuple(text.split())


ANYTHING = "<any global>"
SETTINGS = "<settings>"  # of Python, its standard library and NumPy, which any code may feel
FILES = "<files>"
SEED = "<seed>"

BUILTINS = frozenset({*vars(builtins), "display"})
PLAIN_ATTRIBUTES = _words("dtype ndim shape size __name__")
_FRESH_METHODS = _words("""
    all any argmax argmin argsort astype clip count cumsum decode dot encode endswith find flatten
    format index item join lower max mean min prod replace round split startswith std strip sum
    tolist upper var
""")
READING_METHODS = _FRESH_METHODS | _words(
    "apply copy detach get items keys numpy ravel reshape squeeze transpose values view"
)
GENTLE_METHODS = READING_METHODS | _words("add append extend insert setdefault update write")
"""They leave their arguments as they are."""

_NUMERIC = _words("cmath jax math numpy scipy statistics torch")
_DISPLAY = _words("IPython logging matplotlib pprint seaborn tqdm")
_ONLY_LOOK = _DISPLAY | _words("builtins copy json timeit")
_SCALAR = _words("abs bool float format int isinstance len print range repr round str sum")
_IN_PLACE = _words("at copyto fill_diagonal next place put put_along_axis putmask shuffle")
_VIEWS = _starts("""
    array_split as atleast broadcast diag dsplit expand flip from hsplit moveaxis nditer ravel
    reshape sliding split squeeze swap transpose vectorize view vsplit
""")
_SETTINGS = _starts("addsitedir chdir disable enable putenv register reload set use")
CONTAINER_CHANGES = _words("add append clear extend insert pop remove setdefault update")
_WRITES = _starts("""
    copyfile dump extract makedir mkdir save to_csv to_json to_pickle tofile touch unpack_ write
""")
_READS = _starts("""
    exists fromfile genfromtxt glob import_module is_file isfile listdir load memmap open read
""")
_WAITS = _words("main pause repeat run select sleep testmod timeit wait")


def settings_of(package: str) -> str:
    is_everywhere = package in sys.stdlib_module_names or package == "numpy"
    return SETTINGS if is_everywhere else f"<settings of {package}>"


def state_of(dotted: str) -> set[str]:
    """What a change to this object of a library's amounts to."""
    package = dotted.partition(".")[0]
    return set() if package in _DISPLAY else {settings_of(package)}


def state_read(dotted: str, name: str) -> set[str]:
    if dotted in ("builtins.eval", "builtins.exec", "builtins.globals"):
        return {ANYTHING}
    if "rand" in dotted:
        return {SEED}
    return {FILES} if name.startswith(_READS) else set()


def state_changed(dotted: str, name: str) -> set[str]:
    if dotted == "builtins.exec":
        return {ANYTHING}
    if dotted and name.endswith("seed"):
        return {SEED}
    if name.startswith(_WRITES) and not dotted.startswith(("sys.", "matplotlib.")):
        return {FILES}
    package = dotted.partition(".")[0]
    if package in ("", "builtins"):
        return set()
    is_container = (
        name in CONTAINER_CHANGES and dotted.count(".") > 1 and package not in _NUMERIC
    )  # as `sys.path` is
    is_setting = name.startswith(_SETTINGS) and not name.startswith(
        ("set_print", "setdiff", "setxor")
    )
    return state_of(dotted) if is_container or is_setting else set()


def may_be_setting(dotted: str) -> bool:
    """Of a call on a line of its own whose arguments are constants."""
    package, name = dotted.partition(".")[0], dotted.rpartition(".")[2]
    return name.endswith("seed") or not (package in _NUMERIC or name in _WAITS)


def may_change_arguments(dotted: str, is_discarded: bool) -> bool:
    package, name = dotted.partition(".")[0], dotted.rpartition(".")[2]
    if name in _IN_PLACE or name.endswith("_"):  # as PyTorch marks them
        return True
    if package in _NUMERIC:
        return is_discarded and ".testing." not in dotted and not name.startswith("save")
    return package not in _ONLY_LOOK


def is_fresh(dotted: str, name: str) -> bool:
    """Whether what the call returns shares nothing with its arguments."""
    package = dotted.partition(".")[0]
    if package in _NUMERIC:
        return not name.startswith(_VIEWS)
    return name in (_SCALAR if package == "builtins" else _FRESH_METHODS)
