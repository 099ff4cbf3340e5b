"""How a child's interpreter is started: with Python's own folders, and nothing of the judge's."""

import os
import sys
from importlib.machinery import PathFinder

from judge.import_guard import PACKAGE, trusted_path

TORCH_REQUIREMENT = "torch>=2.3"  # as in the extra of that name
_INHERITED = ("OPENBLAS_", "NPY_", "LD_LIBRARY_PATH", "DYLD_", "PYTHONHOME", "SYSTEMROOT")
_FIXED = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread reserves 64 MB of the memory limit
    "CUDA_VISIBLE_DEVICES": "-1",  # every machine grades on its CPU, confined or not
    "MPLBACKEND": "agg",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}


def variables() -> dict[str, str]:
    inherited = {name: os.environ[name] for name in os.environ if name.startswith(_INHERITED)}
    return inherited | _FIXED


def command(module: str) -> list[str]:
    """The command that runs `main()` of a module in `judge.sandbox.child`."""
    code = "from judge.sandbox.child.setup import first; first.prepare(); "
    start = start_with(
        import_path(), f"{code}from judge.sandbox.child.{module} import main; main()"
    )
    # In a Windows environment `sys.executable` is a launcher, whose CPU time says nothing.
    python = vars(sys)["_base_executable"] if os.name == "nt" else sys.executable
    return [python, "-S", "-s", "-c", start]


def start_with(path: list[str], code: str) -> str:
    """A program for `python -c` that runs `code` with this import path, and this very judge."""
    return (
        f"import sys; sys.path[:] = {path!a}; import os; "
        f"sys.path.insert(0, {os.path.dirname(PACKAGE)!a}); import judge; del sys.path[0]; {code}"
    )


def import_path() -> list[str]:
    """The standard library and installed packages, without checkouts or the working folder."""
    standard, trusted = os.path.dirname(os.__file__), trusted_path()
    numpy = PathFinder.find_spec("numpy", trusted)
    beside_numpy = numpy and numpy.origin and os.path.dirname(os.path.dirname(numpy.origin))
    return [
        folder
        for folder in trusted
        if folder in (standard, beside_numpy)
        or os.path.basename(folder) in ("site-packages", "dist-packages", "lib-dynload", "DLLs")
    ]


def is_installed(package: str) -> bool:
    """Whether a child could import it. Nothing is imported to find out."""
    top = package.partition(".")[0]
    return top in sys.stdlib_module_names or bool(PathFinder.find_spec(top, import_path()))


def installer() -> str:
    """An environment that uv made has no pip."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install" if is_installed("pip") else f"uv pip install -p {python}"


def require_packages(packages: tuple[str, ...]) -> None:
    if missing := [package for package in packages if not is_installed(package)]:
        from judge.errors import UsageError

        where = f"install it for {sys.executable}"
        if "torch" in missing:
            where = f'install it with: {installer()} "{TORCH_REQUIREMENT}"'
        raise UsageError(f"the problem needs {' and '.join(missing)}, which is missing; {where}")
