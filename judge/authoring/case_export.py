"""A problem's cases, for an author to look at or to load into NumPy."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from judge import storage
from judge.authoring.numbers import to_numpy
from judge.errors import UsageError, trying_to
from judge.problem.catalog import Catalog
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.storage import StrPath
from judge.suite.cache import load_suite
from judge.suite.model import PUBLIC_SEED, Suite
from judge.values.model import Array, Value
from judge.values.printing import written
from judge.values.walk import leaves


def suite_of(problem: StrPath, seed: str, sandbox: Sandbox | None = None) -> Suite:
    with given_or_new(sandbox) as box:
        return load_suite(Catalog().find(problem).file, seed, box)


def export_cases(
    problem: StrPath,
    out: StrPath,
    *,
    seed: str = PUBLIC_SEED,
    sandbox: Sandbox | None = None,
) -> int:
    """Write every case to an .npz file that needs no pickle, and return how many there are.

    Its keys are `CASE/input/PARAMETER`, and `CASE/expected`, `CASE/expected/KEY` or `CASE/raises`.
    What no array can hold is JSON text, under a key that ends in `.json`.
    """
    if Path(out).suffix.lower() != ".npz":
        raise UsageError(f"the cases go in an .npz file, which {out} isn't")
    suite = suite_of(problem, seed, sandbox)
    arrays: dict[str, Any] = {}
    for case in suite.cases:
        parts = {f"input/{name}": value for name, value in suite.inputs(case).items()}
        parts |= {"raises": case.raises} if case.raises else dict(_outputs(case.expected))
        arrays.update(_entry(f"{case.name}/{key}", value) for key, value in parts.items())
    np.savez_compressed(packed := io.BytesIO(), **arrays)
    with trying_to(f"write {out}"):
        storage.write_whole(Path(out), packed.getvalue())
    return len(suite.cases)


def _outputs(result: Value) -> Iterator[tuple[str, Value]]:
    if type(result) is tuple and result:
        yield from ((f"expected/{at}", item) for at, item in enumerate(result))
    elif type(result) is dict and result and all(str(key).isidentifier() for key in result):
        yield from ((f"expected/{key}", item) for key, item in result.items())
    else:
        yield "expected", result


def _entry(key: str, value: Value) -> tuple[str, Any]:
    if type(value) is Array:
        return key, to_numpy(value)
    plain = written(value)
    with suppress(ValueError):  # ragged
        if (array := np.array(plain)).dtype != object and len(set(map(type, leaves(plain)))) <= 1:
            return key, array
    return f"{key}.json", np.array(json.dumps(plain))
