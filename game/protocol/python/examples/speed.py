"""Time 64 copies of a level beside 64 of FrozenLake, and the copying of one: python3 speed.py [LEVEL]."""

import copy
import pickle
import statistics
import sys
import time
import timeit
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


def time_copying(level: str) -> None:
    """Copy an environment that has been in use, as a tree search does at each node."""
    with gymnasium.make("vivarium/Level-v0", level=level) as env:
        env.reset(seed=1)
        for _ in range(2000):
            if any(env.step(env.action_space.sample())[2:4]):
                env.reset()
        # While one that was unpickled is open, the next needs no new process.
        with pickle.loads(pickle.dumps(env)):
            for name, way in ("deepcopy", copy.deepcopy), ("pickle", lambda env: pickle.loads(pickle.dumps(env))):
                seconds = timeit.repeat("way(env)", number=1, repeat=STEPS, globals={"way": way, "env": env})
                print(f"{name}: {1000 * statistics.median(seconds):.2f} ms")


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
    time_copying(level)


if __name__ == "__main__":
    main(*sys.argv[1:])
