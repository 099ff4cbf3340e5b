"""Gives each peer an environment of its own, with our Python and our NumPy."""

import subprocess
import sys
from importlib.metadata import version

from uv import find_uv_bin

from judge import storage


def programs(requirements):
    """The `bin` folder of an environment that has `requirements`, made on first use."""
    pins = [f"numpy=={version('numpy')}", *requirements]
    name = storage.digest(repr([sys.version, sys.base_prefix, pins]).encode())[:16]
    folder = storage.cache_folder().with_name("tensor-judge-peers") / name
    finished = folder / "pins.txt"
    if not finished.exists():
        print(f"Installing {' '.join(pins)} in {folder}", file=sys.stderr)
        _uv("venv", "--clear", "--python", sys.executable, folder)
        _uv("pip", "install", "--compile-bytecode", "--python", folder, *pins)
        finished.write_text("\n".join(pins))
    return folder / "bin"


def _uv(*words):
    if subprocess.run([find_uv_bin(), "--quiet", *words], check=False).returncode:
        sys.exit("uv couldn't make that environment. The peers need Python 3.11 or later.")
