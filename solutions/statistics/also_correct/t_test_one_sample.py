import math


def t_test_one_sample(sample, claim):
    gaps = [value - claim for value in sample]
    count, total = len(gaps), sum(gaps)
    spread = count * sum(gap * gap for gap in gaps) - total * total
    return total * math.sqrt((count - 1) / spread)
