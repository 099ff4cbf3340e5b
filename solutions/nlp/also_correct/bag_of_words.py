from collections import Counter


def bag_of_words_vector(text, words):
    occurrences = Counter(text)
    return [occurrences[word] for word in words]
