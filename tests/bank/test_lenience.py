"""A problem is strict about what it teaches, and not about a form that is just as natural."""

import pytest

from tests.bank.support import reference_text, source

PADDED = """
def pad_sequences(seqs, pad_value=0, max_len=None):
    width = max(map(len, seqs), default=0) if max_len is None else max_len
    return np.array([(list(ids) + [pad_value] * width)[:width] for ids in seqs]{})
"""


def converted(slug, conversion):
    """The reference, with its result `y` put through an expression."""
    name, text = source(slug).problem.function, reference_text(slug)
    wrapper = f"def {name}(*arguments):\n    y = inner(*arguments)\n    return {conversion}\n"
    return f"import numpy as np\n{text.replace(f'def {name}(', 'def inner(')}\n{wrapper}"


@pytest.mark.parametrize(
    ("slug", "conversion", "verdict"),
    [
        ("sigmoid", "y.tolist()", "accepted"),
        ("leaky-relu", "y.tolist()", "accepted"),
        ("softmax", "y.tolist()", "accepted"),
        ("adam-step", "tuple(part.tolist() for part in y)", "accepted"),
        ("dropout", "tuple(part.tolist() for part in y)", "accepted"),
        ("positional-encoding", "y.tolist()", "accepted"),
        ("resnet-conv-block", "np.array(y, np.float32)", "accepted"),
        ("entropy", "y or 0", "accepted"),
        ("cosine-similarity", "y or 0", "accepted"),
        ("bert-nsp", "[pair | {'is_next': pair['is_next'] == 1} for pair in y]", "accepted"),
        ("sigmoid", "y.ravel().tolist()", "wrong-format"),
        ("entropy", "int(y)", "wrong-answer"),
        ("pad-sequences", "y.astype(float)", "wrong-format"),
        ("pad-sequences", "y if y.size else np.array([])", "wrong-format"),  # it loses empty rows
    ],
)
def test_the_right_values_in_another_form(check, slug, conversion, verdict):
    assert check(converted(slug, conversion), slug).verdict == verdict


@pytest.mark.parametrize("dtype", ["", ", np.int32"])
def test_padding_may_leave_an_empty_arrays_shape_and_dtype_to_numpy(check, dtype):
    assert check(f"import numpy as np{PADDED.format(dtype)}", "pad-sequences").accepted


def test_a_file_that_lacks_an_optional_parameter_is_told_what_to_add(check):
    report = check("def positional_encoding(length, width): ...", "positional-encoding")
    assert report.findings[0].message.endswith("Add `base=10000.0`.")
