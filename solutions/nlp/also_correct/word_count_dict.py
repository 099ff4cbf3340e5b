from collections import Counter
from itertools import chain


def word_count_dict(corpus):
    return Counter(sorted(chain.from_iterable(corpus)))
