"""What to tell the instructor about a pair: facts that they can check, and no verdict.

`writers` has, for each thing that the two share, how many answers hold it, theirs included.
"""

from judge.wording import counted


def on_amount(is_same: bool, shared: int, left: int, right: int) -> str:
    if is_same:
        return "The code is identical."
    share = f"{shared} of their {left} and {right} statements"
    share = "all their statements" if shared == left == right else share
    return f"Apart from names, order and layout, {share} are the same."


def on_rarity(writers: list[int], answers: int) -> str:
    if alone := writers.count(2):
        return f"Among {answers} students, they alone wrote {alone} of these statements."
    return (
        f"Among {answers} students, {_others(min(writers))} wrote the rarest of these statements."
    )


def on_comments(writers: list[int]) -> str:
    which = "which" if len(writers) == 1 else "the rarest of which"
    return f"They share {counted(len(writers), 'comment')}, {which} {_others(min(writers))} wrote."


def on_behaviour(answers: int) -> str:
    return f"They return the same wrong values, which {_others(answers)} did."


def _others(answers: int) -> str:
    return counted(answers - 2, "other") if answers > 2 else "no one else"
