from random import Random

from judge.comparison.form import conform
from judge.comparison.numbers import Tolerance, agree
from judge.comparison.template import Template
from judge.sandbox import wire
from judge.sandbox.values import Array
from tests.random_values import random_value


def test_rounding_noise_fits_and_an_error_does_not():
    def answer(noise, count=3):
        floats = Array.of("float64", (2,), [1 + noise, 2])
        return wire.encode({"array": floats, "list": [0.5 - noise], "one": noise, "count": count})

    template = Template(answer(0.0))
    assert template.fits(answer(1e-12), 1e-6)
    assert not template.fits(answer(1e-5), 1e-6)
    assert not template.fits(answer(float("nan")), 1e-6)
    assert not template.fits(answer(0.0, count=4), 1e6)


def test_whatever_fits_passes_the_full_comparison():
    random, fitted = Random(0), 0
    for _ in range(20_000):
        expected = [random_value(random, 2), random.random()]
        data = bytearray(original := wire.encode(expected))
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        if Template(original).fits(bytes(data), 1e-6):
            fitted, slips = fitted + 1, []
            value = conform(expected, wire.decode(bytes(data)), slips)
            assert agree(expected, value, Tolerance(0, 1e-6)) and not slips
    assert fitted > 1000
