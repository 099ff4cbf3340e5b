import numpy as np


def value_iteration_step(values, transitions, rewards, gamma):
    expected = np.array(transitions) @ np.array(values)
    action_values = np.array(rewards) + gamma * expected
    return action_values.max(axis=1).tolist()
