"""The rat balances Gymnasium's CartPole, beside one who does not learn: python3 cartpole.py [SEEDS]."""

import statistics
import sys
from typing import Any, SupportsFloat

import gymnasium
import numpy as np
from numpy.typing import NDArray

import vivarium

LESSONS, TESTS = 150, 20
LEFT, RIGHT, COAST = range(3)
# The cart's place and speed, and the pole's angle and spin, each have bands from minus this to plus this.
REACHES = np.array([2.4, 2.0, 0.21, 1.5])
MIDDLES = np.linspace(-1, 1, 7)

Strengths = NDArray[np.float64]


class RatsCartPole(gymnasium.Wrapper[Strengths, int, Any, Any]):
    """CartPole as a rat can feel it: its numbers are bands, a fall hurts, and she may keep still."""

    def __init__(self) -> None:
        super().__init__(gymnasium.make("CartPole-v1"))
        self.observation_space = gymnasium.spaces.Box(0, 1, (REACHES.size * MIDDLES.size,), np.float64)
        self.action_space = gymnasium.spaces.Discrete(3)
        self._push = LEFT

    def reset(self, **arguments: Any) -> tuple[Strengths, dict[str, Any]]:
        numbers, info = self.env.reset(**arguments)
        return bands(numbers), info

    def step(self, action: int) -> tuple[Strengths, SupportsFloat, bool, bool, dict[str, Any]]:
        # The cart must be pushed on every step. To coast, each push undoes the last.
        self._push = LEFT + RIGHT - self._push if action == COAST else action
        numbers, _, fell, timed_out, info = self.env.step(self._push)
        return bands(numbers), -float(fell), fell, timed_out, info


def bands(numbers: NDArray[np.float32]) -> Strengths:
    """Share each number between the two bands that it lies between, so that near states feel alike."""
    away = np.abs(np.clip(numbers / REACHES, -1, 1)[:, np.newaxis] - MIDDLES)
    return np.ravel(np.maximum(1 - away / (MIDDLES[1] - MIDDLES[0]), 0))


def steps_balanced(seed: int, lessons: int) -> float:
    """Give a new rat some episodes to learn from, and then take the mean length of more, with her learning frozen."""
    env = gymnasium.wrappers.RecordEpisodeStatistics(RatsCartPole(), buffer_length=TESTS)
    env.reset(seed=seed)
    with env, vivarium.Brain(env, "rat", seed=seed, graded=range(REACHES.size * MIDDLES.size), still=COAST) as rat:
        for episode in range(lessons + TESTS):
            rat.freeze(episode >= lessons)
            rat.play(env)
    return statistics.fmean(env.length_queue)


def main(seeds: str = "5") -> None:
    for seed in range(1, int(seeds) + 1):
        trained, untrained = steps_balanced(seed, LESSONS), steps_balanced(seed, 0)
        print(f"seed {seed}: {trained:.0f} steps after {LESSONS} episodes, and {untrained:.0f} untrained")


if __name__ == "__main__":
    main(*sys.argv[1:])
