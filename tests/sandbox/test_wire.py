import struct
import tracemalloc
from collections import OrderedDict
from random import Random

import numpy as np
import pytest

from judge.sandbox.child import conversion
from judge.values import wire
from judge.values.model import Array, Lookalike, Opaque
from judge.values.printing import plain
from tests.random_values import random_value


def test_values_come_back_with_the_same_types():
    random = Random(1)
    for _ in range(3000):
        value = random_value(random)
        assert repr(wire.decode(wire.encode(value))) == repr(value)


def test_values_pass_through_numpy_unchanged():
    random = Random(2)
    for _ in range(2000):
        data = wire.encode(random_value(random))
        assert conversion.encode(conversion.ArgumentReader(data).read(), 1 << 20) == data


def test_every_cut_short_value_is_refused():
    random = Random(3)
    for _ in range(300):
        data = wire.encode(random_value(random))
        for end in range(len(data)):
            with pytest.raises(wire.WireError):
                wire.decode(data[:end])


def test_damaged_bytes_give_a_usable_value_or_a_wire_error_in_little_memory():
    random = Random(4)
    refused = 0
    tracemalloc.start()
    for _ in range(6000):
        data = bytearray(wire.encode([random_value(random), random_value(random)]))
        for _ in range(random.randrange(1, 4)):
            at = random.randrange(len(data))
            data[at : at + random.randrange(3)] = random.choice([random.randbytes(1), b"\xff" * 4])
        try:
            plain(wire.decode(bytes(data)))
        except wire.WireError:
            refused += 1
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 1000 < refused < 6000
    assert peak < 20 << 20


@pytest.mark.parametrize(
    "data",
    [
        b"l" + struct.pack("<I", 2**32 - 1),
        b"s" + struct.pack("<I", 2**31) + b"abc",
        b"d" + struct.pack("<I", 8) + bytes(8),
        b"a\x0b\x02" + struct.pack("<2Q", 2**40, 2**40),
        b"a\x0b\x02" + struct.pack("<2Q", 2**40, 0),
        (b"l" + struct.pack("<I", 1)) * 100_000 + b"N",
        b"m" + struct.pack("<I", 1) + wire.encode([1]) + b"N",
        b"kNN",
        b"NN",
    ],
    ids=lambda data: repr(data[:6]),
)
def test_hostile_declarations_are_refused(data):
    with pytest.raises(wire.WireError):
        wire.decode(data)


def test_the_stored_form_never_changes():
    value = {"a": Array.of("int64", (1,), [1]), "b": (0.5, [2], None, True)}
    assert wire.encode(value).hex() == (
        "6d02000000" "730100000061" "610401" "0100000000000000" "0100000000000000"
        "730100000062" "7404000000" "66000000000000e03f" "71010000000200000000000000" "4e" "54"
    )  # fmt: skip


def _sent(value, room=10_000):
    return wire.decode(conversion.encode(value, room))


def test_layout_and_byte_order_make_no_difference():
    matrix = np.arange(6.0).reshape(2, 3)
    assert _sent(np.asfortranarray(matrix)) == _sent(matrix.astype(">f8")) == _sent(matrix)


def test_lookalikes_keep_their_type_name():
    assert _sent(np.float64(0.5)) == Lookalike("numpy.float64", 0.5, is_instance=True)
    assert _sent(np.longdouble(0.5)) == Lookalike(f"numpy.{np.longdouble.__name__}", 0.5)
    assert _sent(OrderedDict(a=1)) == Lookalike("collections.OrderedDict", {"a": 1}, True)


def test_what_cannot_travel_is_described():
    cycle = []
    cycle.append(cycle)
    assert "contains itself" in _sent(cycle).description
    assert _sent(np.zeros((100, 100))) == Opaque("an array of shape (100, 100)")
    assert _sent(["x" * 20_000]) == Opaque("a value of more than 10,000 bytes")
    assert _sent(len) == Opaque("an object of type builtin_function_or_method")
