"""One of Vivarium's learners as an agent for any discrete Gymnasium task."""

import os
from collections.abc import Sequence
from typing import Any, SupportsFloat

import gymnasium
import numpy as np

from vivarium.discrete import choices_of, numbers_of, ranges_of, value_of
from vivarium.env import LevelEnv
from vivarium.program import Path, Program, Settings, VivariumError, set_flags

STILL = -1
"""The response of a learner who keeps still."""
LONGEST_STILLNESS = 10_000


class Brain:
    """A learner who is made for an environment's spaces, and learns as she acts.

    Args:
        env: an environment whose actions are discrete, and its observations too unless they are `graded`.
        learner: "mona", "classic", "rat", "q", "elman", "autoassociative" or "random".
        seed: the same seed and observations give the same actions.
        set: parameters of the learner, such as `{"max_mediators": 100}`.
        graded: the senses that the rat takes as strengths, by their places in the flattened observation.
        still: the action that she makes by keeping still. With none, the environment waits for her.
    """

    def __init__(
        self,
        env: gymnasium.Env[Any, Any],
        learner: str = "mona",
        *,
        seed: int = 1,
        set: Settings | None = None,
        graded: Sequence[int] = (),
        still: Any = None,
    ) -> None:
        if len(graded) > 0 and learner.lower() != "rat":
            raise ValueError(f"graded: only the rat takes senses as strengths, and this is {learner!r}")
        if learner.lower() == "asn":
            raise ValueError("the ASN follows odours and sets bits, so plays no discrete task: see docs/protocols.md")
        self._observations, self._actions = env.observation_space, env.action_space
        self._graded = [int(sense) for sense in graded]
        senses = [f"sense {index}" for index in range(_count_senses(self._observations, self._graded))]
        self._choices = choices_of(self._actions)
        self._still = still
        if still is not None:
            del self._choices[self._response_for("still", still)]
        responses = ["action " + ",".join(map(str, choice)) for choice in self._choices]
        # In a level she has the senses and names that she would have in the window, so one brain serves both.
        level = env.unwrapped
        self._level = None
        if isinstance(level, LevelEnv) and _has_own_spaces(env) and still is None:
            self._level, senses, responses = level, level.learner_senses, level.moves
        flags = [f"--responses={len(responses)}", f"--seed={seed}", *set_flags(set)]
        self._program = Program("brain", *flags, "--", learner)
        self._program.ask(names={"senses": senses, "responses": responses})
        if self._graded:
            self._program.ask(graded=self._graded)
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
        taught = None if override is None else self._response_for("override", override)
        response = self._tick(observation, reward, override=taught, place=place)
        self._new_trial, self._last_reason = False, None
        if response == STILL and self._still is not None:
            return self._still
        # The environment has no action for keeping still, so it waits for her.
        for _ in range(LONGEST_STILLNESS):
            if response != STILL:
                return value_of(self._actions, list(self._choices[response]))
            response = self._tick(observation, 0.0)
        raise VivariumError(f"she has kept still for {LONGEST_STILLNESS:,} ticks, and the environment needs an action")

    def _response_for(self, argument: str, action: Any) -> int:
        choice = tuple(numbers_of(self._actions, action))
        if choice in self._choices:
            return self._choices.index(choice)
        if choice in choices_of(self._actions):
            return STILL
        raise ValueError(f"{argument} = {action!r}: want an action of {self._actions}")

    def finish(self, observation: Any, reward: SupportsFloat, *, terminated: bool) -> None:
        """Learn from an episode's last observation. If it was not terminated, it was cut short."""
        # Her response to this tick is never made, so it is not the one to explain.
        reason = self.why()
        self._tick(observation, reward, timed_out=not terminated)
        self._new_trial, self._last_reason = True, reason

    def _tick(self, observation: Any, reward: SupportsFloat, **more: object) -> int:
        percept: dict[str, object] = {"senses": self._senses_of(observation), "reward": float(reward)}
        if self._level:
            percept = self._level.percept(observation, float(reward))
        answer = self._program.ask(**percept, new_trial=self._new_trial, **more)
        return int(answer["response"])

    def _senses_of(self, observation: Any) -> Sequence[float]:
        if _holds_fractions(self._observations):
            return [float(number) for number in np.ravel(observation)]
        return numbers_of(self._observations, observation)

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


def _holds_fractions(space: gymnasium.Space[Any]) -> bool:
    return isinstance(space, gymnasium.spaces.Box) and space.low.dtype.kind == "f"


def _count_senses(space: gymnasium.Space[Any], graded: list[int]) -> int:
    """Refuse fractions that are not all strengths, as each value would be a symbol that never came again."""
    if not (graded and _holds_fractions(space)):
        return len(ranges_of(space))
    count = gymnasium.spaces.flatdim(space)
    if sorted(graded) != list(range(count)):
        raise ValueError(f"graded = {graded}: want range({count}), as all the senses of {space} are fractions")
    return count
