"""Seeded random values for property tests."""

from judge.values.model import STRUCT_CODES, Array


def random_value(random, depth=3):
    kinds = ["none", "bool", "int", "big", "float", "str", "array", "floats", "ints"]
    kind = random.choice(kinds + ["list", "tuple", "dict"] * 2 * bool(depth))
    count = random.randrange(4)
    match kind:
        case "none":
            return None
        case "bool":
            return random.random() < 0.5
        case "int":
            return random.choice([0, -1, 2**63 - 1, -(2**63), random.randrange(1000)])
        case "big":
            return random.choice([1, -1]) * random.getrandbits(200)
        case "float":
            return random.gauss(0, 10 ** random.randrange(-3, 6))
        case "str":
            return "".join(random.choices("aé漢\n'\"\\😀", k=count))
        case "array":
            return random_array(random)
        case "floats":
            return [random.random() for _ in range(count)]
        case "ints":
            return [random.randrange(-9, 9) for _ in range(count)]
        case "dict":
            return {f"key{at}": random_value(random, depth - 1) for at in range(count)}
    items = [random_value(random, depth - 1) for _ in range(count)]
    return items if kind == "list" else tuple(items)


def random_array(random):
    dtype = random.choice(list(STRUCT_CODES))
    shape = tuple(random.randrange(4) for _ in range(random.randrange(4)))
    size = Array(dtype, shape, b"").size
    return Array.of(dtype, shape, [random.randrange(100) for _ in range(size)])
