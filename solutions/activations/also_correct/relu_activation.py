def relu(values):
    if isinstance(values, list):
        return [relu(value) for value in values]
    return values if values > 0 else 0
