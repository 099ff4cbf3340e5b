def remove_stopwords(tokens, stopwords):
    unwanted = set(stopwords)
    return [token for token in tokens if token not in unwanted]
