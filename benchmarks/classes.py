"""Makes a class of distinct submissions to bert-fine-tuning, some right and some wrong."""

import random
from pathlib import Path

PROBLEM = "bert-fine-tuning"
REFERENCE = (Path(__file__).parent.parent / "solutions/bert/bert_fine_tuning.py").read_text()

RESTYLINGS = [
    ("len(labels)", "hidden_states.shape[0]"),
    ("hidden_states[:, 0, :]", "hidden_states[:, 0]"),
    ("pooled @ classifier_W", "np.dot(pooled, classifier_W)"),
    ("(pooled.T @ d_logits)", 'np.einsum("bd,bc->dc", pooled, d_logits)'),
    ("d_logits.sum(axis=0)", "np.sum(d_logits, axis=0)"),
    ("np.arange(batch_size)", "list(range(batch_size))"),
]
MISTAKES = [
    (" / batch_size", ""),
    (" - logits.max(axis=1, keepdims=True)", ""),
    ("hidden_states[:, 0, :]", "hidden_states.mean(axis=1)"),
    ("labels].mean()", "labels].sum()"),
    ("classifier_W + classifier_b", "classifier_W"),
    ("-= 1", "-= 2"),
    ("float(loss)", "np.array(loss)"),
]


def submission(number: int, wrong: bool) -> str:
    rng = random.Random(number)
    source = REFERENCE
    for old, new in [rng.choice(MISTAKES)] * wrong + rng.sample(RESTYLINGS, 3):
        source = source.replace(old, new)
    # A name of its own, so that no two files compile to the same code.
    return source.replace("pooled", f"pooled_{number}")


def write_class(folder: Path, size: int, wrong_share: float = 0.3) -> dict[str, bool]:
    """Write a file for each student. Returns whether it is right, by the file's stem."""
    folder.mkdir(parents=True, exist_ok=True)
    wrong = set(random.Random(0).sample(range(size), round(size * wrong_share)))
    for number in range(size):
        (folder / f"student{number:05}.py").write_text(submission(number, number in wrong))
    return {f"student{number:05}": number not in wrong for number in range(size)}
