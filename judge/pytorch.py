"""Short forms of the steps that a PyTorch scenario takes with a learner's module.

They run beside the learner's code, in the sandbox or in a pasted snippet. The judge's own process
never imports this.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import torch


class UnfitModule(Exception):
    """The learner's code isn't built as the statement asks. The message is for the learner."""


def load_weights(module: Any, weights: Mapping[str, Any] | Sequence[Any]) -> dict[str, Any]:
    """Overwrite all of a module's parameters, and return them by name, in the order of `weights`.

    A dict goes by name, such as `conv1.weight`, and may set buffers too. From a list, each tensor
    goes to the first parameter of its shape that is still free, whatever that is called.
    """
    if not isinstance(module, torch.nn.Module):
        raise UnfitModule(f"This needs an nn.Module, which {type(module).__name__} isn't.")
    parameters = dict(module.named_parameters())
    if not isinstance(weights, Mapping):
        weights = _by_shape(module, parameters, weights)
    targets = module.state_dict(keep_vars=True)  # which has a shared layer under all its names
    loaded: dict[int, str] = {}
    for name, weight in weights.items():
        if name not in targets:
            raise UnfitModule(_why_missing(module, name))
        if (other := loaded.setdefault(id(targets[name]), name)) != name:
            raise UnfitModule(f"{other} and {name} are one tensor, but should be two.")
        if targets[name].shape != weight.shape:
            shapes = f"{tuple(targets[name].shape)}, but should have {tuple(weight.shape)}"
            raise UnfitModule(f"{name} has shape {shapes}.")
        if targets[name].dtype != weight.dtype:
            raise UnfitModule(
                f"{name} holds {targets[name].dtype}, but should hold {weight.dtype}."
            )
        with torch.no_grad():
            targets[name].copy_(weight)
    if extra := [name for name in parameters if id(parameters[name]) not in loaded]:
        owner = type(module).__name__
        raise UnfitModule(f"{owner} has parameters that weren't asked for: {', '.join(extra)}.")
    return {name: targets[name] for name in weights}


def gradients(out: Any, dout: Any, /, **tensors: Any) -> list[Any]:
    """The gradient of `(out * dout).sum()` for each of the tensors, or None if none reaches it."""
    if not isinstance(out, torch.Tensor):
        raise UnfitModule(f"The output is {type(out).__name__}, so it has no gradient.")
    if out.shape != dout.shape:
        shapes = f"{tuple(out.shape)}, but should have {tuple(dout.shape)}"
        raise UnfitModule(f"The output has shape {shapes}.")
    if fixed := [name for name, tensor in tensors.items() if not tensor.requires_grad]:
        raise UnfitModule(f"{fixed[0]} can't be trained: make it an nn.Parameter with a gradient.")
    for tensor in tensors.values():
        tensor.grad = None
    if out.requires_grad:
        (out * dout).sum().backward()  # `out.backward(dout)` would import SymPy
    return [tensor.grad for tensor in tensors.values()]


class AutogradWatch(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """In a `with` block, notices `backward()` and `torch.autograd.grad`, however they are spelt."""

    ran = False

    def __torch_function__(
        self, function: Any, types: object, args: Any = (), kwargs: Any = None
    ) -> Any:
        self.ran |= function in (
            torch.Tensor.backward,
            torch.autograd.backward,
            torch.autograd.grad,
        )
        return function(*args, **(kwargs or {}))


def _by_shape(module: Any, parameters: dict[str, Any], weights: Sequence[Any]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for weight in weights:
        fitting = [n for n in parameters if n not in named and parameters[n].shape == weight.shape]
        if not fitting:
            due = ", ".join(str(tuple(each.shape)) for each in weights)
            own = ", ".join(str(tuple(each.shape)) for each in parameters.values()) or "none"
            message = (
                f"{type(module).__name__} should have parameters of shapes {due}. It has {own}."
            )
            raise UnfitModule(f"{message} {_unregistered(module)}".rstrip())
        named[fitting[0]] = weight
    return named


def _why_missing(module: Any, name: str) -> str:
    found = module
    for step in name.split("."):
        found = getattr(found, step, None)
    if isinstance(found, torch.Tensor):
        return _plain_tensor(name)
    own = ", ".join(dict(module.named_parameters())) or "none"
    message = f"{type(module).__name__} has no parameter named {name}. It has {own}."
    return f"{message} {_unregistered(module)}".rstrip()


def _unregistered(module: Any) -> str:
    """Words for the first attribute that looks meant for training, but that PyTorch can't see."""
    for name, value in vars(module).items():
        if isinstance(value, torch.Tensor):
            return _plain_tensor(name)
        if isinstance(value, list | tuple) and any(isinstance(v, torch.nn.Module) for v in value):
            return f"The layers in self.{name} aren't registered: put them in an nn.ModuleList."
    return ""


def _plain_tensor(name: str) -> str:
    return (
        f"self.{name} is a plain tensor, so it isn't registered and no optimiser would train it. "
        "Wrap it in nn.Parameter(...), after any arithmetic on it."
    )
