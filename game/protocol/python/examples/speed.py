"""Time 64 copies of a level beside 64 of FrozenLake: python3 speed.py [LEVEL]."""

import statistics
import sys
import time
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv

import vivarium

COPIES, STEPS, ROUNDS = 64, 500, 9


def rate(envs: VectorEnv[Any, Any, Any]) -> float:
    """Count steps a second by the wall clock, which takes in the time of the program and its pipes."""
    actions = np.array([envs.action_space.sample() for _ in range(STEPS)])
    start = time.perf_counter()
    for action in actions:
        envs.step(action)
    return COPIES * STEPS / (time.perf_counter() - start)


def main(level: str = "cheese") -> None:
    rivals: dict[str, VectorEnv[Any, Any, Any]] = {
        level: vivarium.LevelVectorEnv(COPIES, level),
        "FrozenLake-v1": gymnasium.make_vec("FrozenLake-v1", COPIES),
    }
    for envs in rivals.values():
        envs.reset(seed=1)
    # They take turns, so that a busy moment costs both alike.
    rounds = [[rate(envs) for envs in rivals.values()] for _ in range(ROUNDS)]
    for (name, envs), rates in zip(rivals.items(), zip(*rounds, strict=True), strict=True):
        print(f"{name}: {statistics.median(rates):,.0f} steps a second")
        envs.close()
    print(f"{statistics.median(ours / theirs for ours, theirs in rounds):.1f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
