"""Count the steps that Mona and Stable-Baselines3's PPO need to master a level: python3 baselines.py --help.

Both learn from reward alone, with their default parameters, in the same environment.
"""

import argparse
import contextlib
import statistics
from collections.abc import Callable
from typing import Any, SupportsFloat

import gymnasium
import torch
from stable_baselines3 import PPO

import vivarium

Env = gymnasium.Env[Any, Any]
STREAK = 10


class Judged(Exception):
    """The learner has met the criterion, or used up her steps."""


class Judge(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Stops the training once ten episodes in a row are won within so many moves."""

    def __init__(self, env: Env, within: int, budget: int) -> None:
        super().__init__(env)
        self.within, self.budget = within, budget
        self.steps = self.began = self.streak = 0

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        self.steps += 1
        if terminated or truncated:
            prompt = info["is_success"] and self.steps - self.began <= self.within
            self.began, self.streak = self.steps, self.streak + 1 if prompt else 0
        if self.streak == STREAK or self.steps == self.budget:
            raise Judged
        return observation, reward, terminated, truncated, info


def train_mona(env: Judge, seed: int) -> None:
    with vivarium.Brain(env, seed=seed) as mona:
        mona.play(env, seed=seed)
        while True:
            mona.play(env)


def train_ppo(env: Judge, seed: int) -> None:
    PPO("MlpPolicy", env, seed=seed, device="cpu").learn(env.budget)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="cheese")
    parser.add_argument("--within", type=int, default=27, help="the most moves in an episode that counts")
    parser.add_argument("--budget", type=int, default=100_000, help="the most steps of training")
    parser.add_argument("--seeds", type=int, default=3)
    flags = parser.parse_args()
    torch.set_num_threads(1)
    learners: dict[str, Callable[[Judge, int], None]] = {"Mona": train_mona, "PPO": train_ppo}
    for name, train in learners.items():
        needed = []
        for seed in range(1, flags.seeds + 1):
            judge = Judge(gymnasium.make("vivarium/Level-v0", level=flags.level), flags.within, flags.budget)
            with judge, contextlib.suppress(Judged):
                train(judge, seed)
            needed.append(judge.steps if judge.streak == STREAK else float("inf"))
        print(f"{name}: a median of {statistics.median(needed):,.0f} steps, of {needed}", flush=True)


if __name__ == "__main__":
    main()
