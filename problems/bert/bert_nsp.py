"""Generators of documents, and of specs that point into them."""

SUBJECTS = ["Rain", "A cat", "The bus", "Night", "My team", "Snow", "A bird", "The tide"]
VERBS = ["came", "left", "waited", "turned", "stayed", "slowed", "returned", "won"]


def mixed_pairs(rng, sizes, drawn, probe):
    """True pairs, and pairs drawn anywhere."""
    documents = _documents(rng, sizes["D"])
    specs = []
    for _ in range(sizes["N"]):
        doc_a, doc_b = rng.integers(len(documents), size=2)
        sent_a, sent_b = rng.integers(len(documents[doc_a]) - 1), rng.integers(3)
        second = (doc_a, sent_a + 1) if rng.random() < 0.5 else (doc_b, sent_b)
        specs.append(_spec(doc_a, sent_a, *second))
    return {"documents": documents, "pair_specs": specs}


def same_document(rng, sizes, drawn, probe):
    """The sentence before, the same sentence, and the one after next."""
    doc = rng.integers(sizes["D"])
    specs = [_spec(doc, a, doc, b) for a, b in rng.permutation([(1, 0), (1, 1), (0, 2)])]
    return {"documents": _documents(rng, sizes["D"]), "pair_specs": specs}


def other_document(rng, sizes, drawn, probe):
    """The next index in another document, and the sentence that follows a document's last."""
    documents = _documents(rng, sizes["D"])
    specs = [_spec(1, 0, 0, 1), _spec(0, 1, 1, 2), _spec(0, len(documents[0]) - 1, 1, 0)]
    return {"documents": documents, "pair_specs": specs}


def repeated_text(rng, sizes, drawn, probe):
    """Two documents read the same, and each repeats a sentence."""
    first, second = _documents(rng, 1)[0][:2]
    specs = [_spec(0, 0, 1, 1), _spec(1, 1, 1, 2), _spec(1, 1, 1, 2), _spec(1, 1, 1, 0)]
    return {"documents": [[first, second, first]] * 2, "pair_specs": specs}


def blanks(rng, sizes, drawn, probe):
    """An empty document, an empty sentence, and a last one with spaces around it."""
    first, last = _documents(rng, 1)[0][:2]
    specs = [_spec(1, 0, 1, 1), _spec(1, 1, 1, 2), _spec(1, 2, 1, 2)]
    return {"documents": [[], [first, "", f" {last} "]], "pair_specs": specs}


def last_indices(rng, sizes, drawn, probe):
    """The last two sentences of the last document, which is long."""
    last = sizes["D"] - 1
    documents = [document[:1] for document in _documents(rng, last)]
    documents.append([f"Line {number}." for number in range(last + 2)])
    return {"documents": documents, "pair_specs": [_spec(last, last, last, last + 1)]}


def _documents(rng, count):
    return [
        [f"{subject} {rng.choice(VERBS)}." for subject in rng.permutation(SUBJECTS)[:length]]
        for length in rng.integers(3, 4 + min(count // 2, 4), count)
    ]


def _spec(doc_a, sent_a, doc_b, sent_b):
    return {"doc_a": doc_a, "sent_a": sent_a, "doc_b": doc_b, "sent_b": sent_b}
