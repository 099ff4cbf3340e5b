def value_iteration_step(values, transitions, rewards, gamma):
    def worth(chances, reward):
        return sum(p * (reward + gamma * value) for p, value in zip(chances, values, strict=True))

    return [max(map(worth, transitions[state], rewards[state])) for state in range(len(values))]
