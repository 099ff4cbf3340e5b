"""Makes independent solutions: each takes its own way through hands.yaml, with its own habits."""

import ast
import re
import textwrap
from pathlib import Path

import yaml

WAYS = yaml.safe_load(Path(__file__).with_name("hands.yaml").read_text("utf-8"))
SYNONYMS = {
    "e": "exp_x exps exp ex numerator exponentials",
    "shifted": "shifted stable centered x_shift shift u",
    "total": "total denom sums s sum_exp Z",
    "n": "N n batch_size m num B",
    "cls": "cls cls_hidden pooled features first h_cls",
    "probs": "probs P softmax_out prob y_hat sm",
    "delta": "dscores grad dlogits d delta dz",
    "dW": "dW grad_W gW w_grad",
    "db": "db grad_b gb b_grad",
    "dw": "dw grad_w gw w_grad",
    "dot": "dot dot_product num ab top",
    "na": "norm_a na a_norm len_a n1",
    "nb": "norm_b nb b_norm len_b n2",
    "counts": "counts cnt freq c",
    "p": "p probs pred prob y_hat",
    "h": "h H hidden a1 ent",
    "error": "error err diff residual",
}
SLIP_RATE = 0.1  # at each step that has one


def solution(problem, rng):
    steps = WAYS[problem]
    tree = ast.parse(f"import numpy as np\n{_filled(steps['code'], steps, rng)}")
    _fold_variables(tree, rng, eagerness=rng.choice([0, 0.2, 0.5]))
    _choose_names(tree, rng)
    return ast.unparse(Habits(rng).visit(tree)) + "\n"


def _usual(options, rng):
    """The second is half as likely as the first, the third a third, and so on."""
    return rng.choices(options, [1 / place for place in range(1, len(options) + 1)])[0]


def _filled(text, steps, rng):
    def step(match):
        slips = [way[1:] for way in steps[match[2]] if way.startswith("!")]
        sound = [way for way in steps[match[2]] if not way.startswith("!")]
        way = _usual(slips if slips and rng.random() < SLIP_RATE else sound, rng)
        return textwrap.indent(_filled(way.rstrip(), steps, rng), match[1] or "")

    text = re.sub("«(.*?)»", lambda match: _usual(match[1].split("|"), rng), text)
    return re.sub(r"(?m)(^ +)?\$(\w+)", step, text)


def _fold_variables(tree, rng, eagerness):
    """Write some values that only the next statement uses into that statement."""
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        names = [node.id for node in ast.walk(function) if isinstance(node, ast.Name)]
        for body in blocks(function):
            for this, following in zip(list(body), body[1:], strict=False):
                if isinstance(this, ast.Assign) and isinstance(following, ast.Assign | ast.Return):
                    name = getattr(this.targets[0], "id", None)
                    uses = [n for n in ast.walk(following) if getattr(n, "id", "") == name]
                    is_passing = names.count(name) == 2 and len(uses) == 1
                    if (
                        is_passing
                        and isinstance(uses[0].ctx, ast.Load)
                        and rng.random() < eagerness
                    ):
                        _Substitute(uses[0], this.value).visit(following)
                        body.remove(this)


def _choose_names(tree, rng):
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for name, synonyms in SYNONYMS.items():
        taken = {node.id for node in nodes} - {name}
        chosen = _usual([each for each in synonyms.split() if each not in taken], rng)
        for node in nodes:
            node.id = chosen if node.id == name else node.id


def blocks(tree):
    return [node.body for node in ast.walk(tree) if isinstance(getattr(node, "body", 0), list)]


class _Substitute(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit_Name(self, node):
        return self.new if node is self.old else node


class Habits(ast.NodeTransformer):
    """A student keeps to these throughout, so two who share them are alike in many places."""

    def __init__(self, rng):
        self.product = _usual(["{} @ {}", "np.dot({}, {})", "{}.dot({})", "np.matmul({}, {})"], rng)
        self.likes_methods = rng.random() < 0.4
        self.likes_shape = rng.random() < 0.5
        self.works_in_place = rng.random() < 0.6

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.MatMult):
            return _written(self.product, node.left, node.right)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        called = ast.unparse(node.func)
        if self.likes_methods and called in ("np.sum", "np.max", "np.mean"):
            return ast.Call(
                ast.Attribute(node.args[0], node.func.attr), node.args[1:], node.keywords
            )
        if self.likes_shape and called == "len":
            return _written("{}.shape[0]", node.args[0]) if _is_array(node.args[0]) else node
        return node

    def visit_Assign(self, node):
        self.generic_visit(node)
        target, value = node.targets[0], node.value
        is_update = isinstance(value, ast.BinOp) and ast.unparse(value.left) == ast.unparse(target)
        if self.works_in_place and is_update:
            return ast.AugAssign(target, value.op, value.right)
        return node


def _is_array(node):
    return ast.unparse(node) != "y"  # which one problem passes as a list


def _written(form, *parts):
    return ast.parse(form.format(*(f"({ast.unparse(part)})" for part in parts))).body[0].value
