"""Packs this judge as a wheel for a kit, since no package index has it."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from judge import __version__
from judge.import_guard import PACKAGE

FILE_NAME = f"tensor_judge-{__version__}-py3-none-any.whl"
_INFO = f"tensor_judge-{__version__}.dist-info"
_FIELDS = ("Name", "Summary", "Requires-Python", "Provides-Extra", "Requires-Dist")
_START_UP = "tensor_judge.pth"
# An installed judge keeps the reference solutions in `bank`.
_LEFT_OUT = {"bank", "__pycache__", _START_UP}


def own_wheel() -> bytes | None:
    """Without the bundled problems. None if judge runs from a folder that was never installed."""
    try:
        files = dict(_description()) | dict(_package())
    except PackageNotFoundError:
        return None
    rows = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{_INFO}/RECORD"] = "".join([*rows, f"{_INFO}/RECORD,,\n"]).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _package() -> Iterator[tuple[str, bytes]]:
    for file in sorted(Path(PACKAGE).rglob("*")):
        inside = file.relative_to(PACKAGE)
        if file.is_file() and _LEFT_OUT.isdisjoint(inside.parts):
            yield f"judge/{inside.as_posix()}", file.read_bytes()
    in_checkout, installed = Path(PACKAGE, _START_UP), Path(PACKAGE).with_name(_START_UP)
    yield _START_UP, (in_checkout if in_checkout.exists() else installed).read_bytes()


def _description() -> Iterator[tuple[str, bytes]]:
    installed = distribution("tensor-judge")
    fields = [f"{key}: {each}" for key in _FIELDS for each in installed.metadata.get_all(key, [])]
    scripts = [f"{each.name} = {each.value}" for each in installed.entry_points]
    texts = {
        "METADATA": ["Metadata-Version: 2.1", f"Version: {__version__}", *fields],
        "WHEEL": ["Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "entry_points.txt": ["[console_scripts]", *scripts],
    }
    for name, lines in texts.items():
        yield f"{_INFO}/{name}", "".join(f"{line}\n" for line in lines).encode()


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
