"""spec/reinforcement.md: solves for the values of every policy, and takes each state's greatest."""
from itertools import product

from exact import EPSILON, ROUNDING, TAU, dot, highest, solutions


def solve(transitions, rewards, discount, tier, sweeps=None):
    states, actions = range(len(rewards)), range(len(rewards[0]))

    def action_values(values):
        return [{a: rewards[s][a] + discount * dot(transitions[s][a], values) for a in actions} for s in states]

    def values_of(policy):
        matrix = [[(s == t) - discount * transitions[s][policy[s]][t] for t in states] for s in states]
        return solutions(matrix, [rewards[s][policy[s]] for s in states])[0]

    def answer(values, looking_at, tolerance):
        return {"values": values, "policy": [highest(worth, 2 * tolerance) for worth in action_values(looking_at)]}

    horizon = 1 / (1 - discount)
    largest_reward = max(abs(reward) for row in rewards for reward in row)
    if sweeps is None:
        values = [max(one) for one in zip(*map(values_of, product(actions, repeat=len(states))))]
        scale = max(0 if tier == "numerics" else 1, *map(abs, values))
        return answer(values, values, TAU * scale + (len(states) + 4) * ROUNDING * horizon * largest_reward)

    history = [[0 for _ in states]]
    for _ in range(sweeps):
        history.append([max(worth.values()) for worth in action_values(history[-1])])
    return [answer(history[-1], values, EPSILON * min(horizon, sweeps) * largest_reward) for values in history[-2:]]


OPERATIONS = {"valueIteration.solve": solve}
