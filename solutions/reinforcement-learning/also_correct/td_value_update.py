def td_value_update(values, state, reward, next_state, rate, discount):
    blended = (1 - rate) * values[state] + rate * (reward + discount * values[next_state])
    return [*values[:state], blended, *values[state + 1 :]]
