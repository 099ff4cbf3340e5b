"""The lines that use a program on one case. With no source, they are one call of one function."""

import sys
from functools import cache
from types import CodeType
from typing import Any

import numpy as np

from judge.sandbox.protocol import SCENARIO_FILE


class ScenarioCode:
    def __init__(
        self,
        program: dict[str, Any],
        defines: list[str],
        source: str,
        parameters: list[str],
        outputs: list[str],
        uses_torch: bool,
    ) -> None:
        self.uses_torch = uses_torch
        # The program's other names stay out of its way.
        self._given = {"__name__": SCENARIO_FILE, "np": np}
        if uses_torch:
            self._given["torch"] = sys.modules["torch"]
        self._given |= {name: program[name] for name in defines if name in program}
        self._parameters = parameters
        self._outputs = outputs
        self.files = {SCENARIO_FILE: source} if source else {}
        """What a traceback may show."""
        call = f"result = {defines[0]}(*__arguments__)"
        self.code = _compiled(source or call)

    def variables(self, arguments: list[Any]) -> dict[str, Any]:
        """What it starts with."""
        variables = dict(self._given, __arguments__=arguments)
        if self._parameters:
            variables.update(zip(self._parameters, arguments, strict=False))
        return variables

    def result(self, variables: dict[str, Any]) -> Any:
        if not self._outputs:
            return variables.get("result")
        return {name: variables[name] for name in self._outputs if name in variables}

    def bound(self, variables: dict[str, Any]) -> dict[str, Any]:
        """The outputs that it had assigned when it raised. An input isn't one until it ends."""
        assigned = (name for name in self._outputs if name not in self._parameters)
        return {name: variables[name] for name in assigned if name in variables}


@cache
def _compiled(source: str) -> CodeType:
    return compile(source, SCENARIO_FILE, "exec", dont_inherit=True)
