def remove_stopwords(words, unwanted):
    for index in reversed(range(len(words))):
        if unwanted.count(words[index]):
            del words[index]
    return words
