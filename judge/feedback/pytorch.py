"""Words for the usual slips with PyTorch. They say only what the error or the text shows."""

import ast
import re
from functools import cache

from msgspec.structs import replace

from judge.comparison.form import Slip
from judge.feedback.code import CodeLine
from judge.sandbox.facts import Raised, Scenario
from judge.sandbox.protocol import SCENARIO_FILE

MAX_CUTS = 4
_CALL_INIT = "Call super().__init__({}) as the first line of __init__."
_NO_GPU = (
    "There is no GPU here. Leave tensors where they are, or pick the device with "
    "torch.cuda.is_available()."
)
# By PyTorch's own messages.
_ADVICE = {
    r"before Module\.__init__\(\) call": _CALL_INIT.format(""),
    r"no attribute '(_modules|_parameters|_buffers|_(backward|forward)\w*_hooks)'": (
        _CALL_INIT.format("")
    ),
    r"no attribute '(param_groups|defaults|_optimizer_\w+_hooks|_zero_grad_profile_name)'": (
        _CALL_INIT.format("params, defaults")
    ),
    r'missing the required "forward"': "Define a method with just that name: forward.",
    r"not compiled with \w+ enabled|No CUDA GPUs|no NVIDIA driver|NVIDIA driver on your system"
    r"|CUDA driver init|CUDA unknown error|cudaGetDeviceCount|not linked with support for": _NO_GPU,
    r"leaf Variable that requires grad is being used in an in-place": (
        "Autograd can't follow `+=` and the like on an input or a parameter. To compute with it, "
        "write x = x + y. To update it, do so inside `with torch.no_grad():`."
    ),
    r"has been modified by an inplace operation": (
        "backward() needs a value that was overwritten. Look for `+=`, inplace=True or a method "
        "that ends in `_`, and make a new tensor there: x = x + y."
    ),
    r"backward through the graph a second time": (
        "A tensor from an earlier step is still tied to its graph. Compute the loss anew for each "
        "backward(), and keep only .item() or .detach() of it."
    ),
    r"Can't call numpy\(\) on Tensor that requires grad": (
        "Autograd can't follow NumPy. Use torch's function for this step."
    ),
    r"implicitly created only for scalar outputs": "Reduce to one number first, as .sum() does.",
    r"view size is not compatible": "Use .reshape(...), which works after a transpose too.",
}
_CUTS_GRAPH = re.compile(
    r"\.detach_?\(|\.data\b|\.(?:item|numpy|tolist)\(|\bno_grad\b|\binference_mode\b"
    r"|\btorch\.tensor\("
)
_CLEARS_GRADIENTS = re.compile(r"zero_grad|\.grad\b")


def describe_raised(raised: Raised, code: list[CodeLine]) -> str | None:
    """An exception and what to do about it, if it is one of the usual ones."""
    message = raised.message[:600]
    in_scenario = bool(raised.places) and raised.places[-1].file == SCENARIO_FILE
    text = f"{raised.type_name[:80]}: {message}"
    if "does not require grad and does not have a grad_fn" in message:
        # The learner's code has called back into the scenario, as with an optimiser's closure.
        if in_scenario and len(raised.places) > 1:
            return f"{text}\nCall this with gradients on: `with torch.enable_grad():`."
        return f"{text}\n{_where_cut(code) or 'Is requires_grad on before the first step?'}"
    for pattern, advice in _ADVICE.items():
        if re.search(pattern, message):
            return f"{text}\n{advice}"
    is_for_learner = in_scenario and raised.type_name in ("UnfitModule", "AssertionError")
    return message if is_for_learner else None


def with_missing_gradients(
    slips: list[Slip], scenario: Scenario, code: list[CodeLine]
) -> list[Slip]:
    """Say what None means where a gradient is due."""
    names, reworded = _gradients_in(scenario.source), []
    for slip in slips:
        if slip.types and slip.types[1] == "None" and names.intersection(slip.path[:1]):
            why = _where_cut(code) or "Is that tensor used?"
            slip = replace(slip, fix=f"backward() never reached it.\n{why}")
        reworded.append(slip)
    return reworded


def wrong_value_clues(scenario: Scenario, code: list[CodeLine], wrong: set[str]) -> list[str]:
    """`wrong` are the names of the outputs that have wrong values."""
    text = "\n".join(line.text for line in code)
    if ".backward(" in text and ".step(" in text and not _CLEARS_GRADIENTS.search(text):
        return ["backward() adds to the gradients, and nothing here clears them: call zero_grad()."]
    only_gradients = bool(wrong) and wrong <= _gradients_in(scenario.source)
    return [why] if only_gradients and (why := _where_cut(code)) else []


@cache
def _gradients_in(scenario: str) -> set[str]:
    """The variables that it assigns from `gradients(...)` or from a `.grad`."""
    return {
        name
        for node in ast.walk(ast.parse(scenario))
        if isinstance(node, ast.Assign)
        if re.search(r"\bgradients\(|\.grad\b", ast.unparse(node.value))
        for name in re.findall(r"\w+", ast.unparse(node.targets[0]))
    }


def _where_cut(code: list[CodeLine]) -> str | None:
    """Each place, as some may be harmless. A constructor is, since the graph is built later."""
    function, places = "", []
    for line in code:
        if found := re.match(r"\s*def\s+(\w+)", line.text):
            function = found[1]
        elif not line.text[0].isspace():
            function = ""
        is_setup = not function or re.search("init|reset", function)
        if not is_setup and (found := _CUTS_GRAPH.search(line.text)):
            places.append(f"{found[0].rstrip('(')}, at {line.quoted}")
    return (
        "No gradient passes through " + "\nNor through ".join(places[:MAX_CUTS]) if places else None
    )
