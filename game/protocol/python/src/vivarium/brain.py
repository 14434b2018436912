"""One of Vivarium's learners as an agent for any discrete Gymnasium task."""

import os
from typing import Any, SupportsFloat

import gymnasium

from vivarium.discrete import choices_of, numbers_of, ranges_of, value_of
from vivarium.env import LevelEnv
from vivarium.program import Path, Program, Settings, VivariumError, set_flags

STILL = -1
"""The response of a learner who keeps still."""
LONGEST_STILLNESS = 10_000


class Brain:
    """A learner who is made for an environment's spaces, and learns as she acts.

    Args:
        env: an environment whose observations and actions are discrete.
        learner: "mona", "classic", "q", "elman", "autoassociative" or "random".
        seed: the same seed and observations give the same actions.
        set: parameters of the learner, such as `{"max_mediators": 100}`.
    """

    def __init__(
        self, env: gymnasium.Env[Any, Any], learner: str = "mona", *, seed: int = 1, set: Settings | None = None
    ) -> None:
        if learner.lower() == "asn":
            raise ValueError("the ASN follows odours and sets bits, so plays no discrete task: see docs/protocols.md")
        self._observations, self._actions = env.observation_space, env.action_space
        senses = [f"sense {index}" for index in range(len(ranges_of(self._observations)))]
        self._choices = choices_of(self._actions)
        responses = ["action " + ",".join(map(str, choice)) for choice in self._choices]
        # In a level she has the senses and names that she would have in the window, so one brain serves both.
        level = env.unwrapped
        self._level = None
        if isinstance(level, LevelEnv) and _has_own_spaces(env):
            self._level, senses, responses = level, level.learner_senses, level.moves
        flags = [f"--responses={len(responses)}", f"--seed={seed}", *set_flags(set)]
        self._program = Program("brain", *flags, "--", learner)
        self._program.ask(names={"senses": senses, "responses": responses})
        self._new_trial = True
        self._last_reason: str | None = None

    def play(self, env: gymnasium.Env[Any, Any], *, seed: int | None = None, place: str | int | None = None) -> float:
        """Play one episode, and return the sum of its rewards.

        The seed is for the environment's reset, and the place is as for `act`.
        """
        if self._level and isinstance(env.unwrapped, LevelEnv):
            self._level = env.unwrapped
        observation, _ = env.reset(seed=seed)
        self._new_trial = True
        reward: SupportsFloat = 0.0
        total, terminated, truncated = 0.0, False, False
        while not (terminated or truncated):
            observation, reward, terminated, truncated, _ = env.step(self.act(observation, reward, place=place))
            total += float(reward)
        self.finish(observation, reward, terminated=terminated)
        return total

    def act(
        self, observation: Any, reward: SupportsFloat = 0.0, *, override: Any = None, place: str | int | None = None
    ) -> Any:
        """Learn from an observation and the reward that came with it, and return an action.

        A teacher's `override` is the action that she takes, and learns, in place of her own.
        A `place` tells her where she is from now on, so that she keeps a map for each.
        """
        taught = None
        if override is not None:
            if (choice := tuple(numbers_of(self._actions, override))) not in self._choices:
                raise ValueError(f"override = {override!r}: want an action of {self._actions}")
            taught = self._choices.index(choice)
        response = self._tick(observation, reward, override=taught, place=place)
        self._new_trial, self._last_reason = False, None
        # An environment has no action for keeping still, so it waits for her.
        for _ in range(LONGEST_STILLNESS):
            if response != STILL:
                return value_of(self._actions, list(self._choices[response]))
            response = self._tick(observation, 0.0)
        raise VivariumError(f"she has kept still for {LONGEST_STILLNESS:,} ticks, and the environment needs an action")

    def finish(self, observation: Any, reward: SupportsFloat, *, terminated: bool) -> None:
        """Learn from an episode's last observation. If it was not terminated, it was cut short."""
        # Her response to this tick is never made, so it is not the one to explain.
        reason = self.why()
        self._tick(observation, reward, timed_out=not terminated)
        self._new_trial, self._last_reason = True, reason

    def _tick(self, observation: Any, reward: SupportsFloat, **more: object) -> int:
        percept: dict[str, object] = {"senses": numbers_of(self._observations, observation), "reward": float(reward)}
        if self._level:
            percept = self._level.percept(observation, float(reward))
        answer = self._program.ask(**percept, new_trial=self._new_trial, **more)
        return int(answer["response"])

    def why(self) -> str:
        """Say what decided her last action."""
        return self._last_reason or str(self._program.ask(why=True)["why"])

    def freeze(self, frozen: bool = True) -> None:
        """Stop or resume her learning. A frozen learner still acts."""
        self._program.ask(freeze=bool(frozen))

    def save(self, path: Path) -> None:
        """Write a brain file, whole or not at all."""
        self._program.ask(save=os.path.abspath(path))

    def load(self, path: Path) -> None:
        """Replace her brain with that of a file. Her next action begins an episode."""
        self._program.ask(load=os.path.abspath(path))
        self._new_trial, self._last_reason = True, None

    def close(self) -> None:
        """End the program."""
        self._program.close()

    def __enter__(self) -> "Brain":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _has_own_spaces(env: gymnasium.Env[Any, Any]) -> bool:
    """Tell whether no wrapper has changed what the observations or actions are."""
    return env.observation_space is env.unwrapped.observation_space and env.action_space is env.unwrapped.action_space
