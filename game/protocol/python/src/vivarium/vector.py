"""Many copies of a level as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from vivarium.copies import Copies, Form, Outcome, Place, check_render_mode, entry, start_of
from vivarium.env import LevelEnv
from vivarium.program import Path, Settings

Flags = NDArray[np.bool_]


class LevelVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """What `SyncVectorEnv` makes of so many `LevelEnv`, but in one program and with one line a step.

    It takes the arguments of `LevelEnv`, and `save` keeps the first copy's run.
    """

    def __init__(
        self,
        num_envs: int = 1,
        level: Path = "cheese",
        *,
        set: Settings | None = None,
        save: Path | None = None,
        observation: Form | None = None,
        guided: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        check_render_mode(render_mode)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**LevelEnv.metadata, "autoreset_mode": self.autoreset_mode}
        self._copies = Copies(level, num_envs, set, save, observation, guided)
        self.single_observation_space = self._copies.observation_space
        self.single_action_space = self._copies.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.moves = self._copies.moves
        self.senses = self._copies.senses
        self._max_episode_steps = max_episode_steps
        self._steps = np.zeros(num_envs, np.int64)
        self._over = np.zeros(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Begin a trial in every copy, or in those of `options["reset_mask"]`. Copy i gets `seed + i`."""
        start = start_of(options, "reset_mask")
        seeds: Sequence[int | None]
        if isinstance(seed, int):
            super().reset(seed=seed)
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        mask = np.array((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        if len(seeds) != self.num_envs or mask.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds or a reset_mask needs an entry for each of the {self.num_envs} copies")
        outcome = self._restart(mask, seeds, start)
        return outcome.observations, _masked(outcome.infos, mask)

    def _restart(self, mask: Flags, seeds: Sequence[int | None], start: Place | None = None) -> Outcome:
        outcome = self._copies.reset(np.flatnonzero(mask).tolist(), seeds, self.np_random, start)
        self._steps[mask], self._over[mask] = 0, False
        return outcome

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Make a move in each copy. By default, one whose episode has just ended is reset instead."""
        moves = np.asarray(actions)
        if moves.shape != (self.num_envs,) or moves.dtype.kind not in "iu":
            raise ValueError(f"want {self.num_envs} whole numbers as actions, not {moves.dtype} of shape {moves.shape}")
        due = self._over.nonzero()[0].tolist()
        if due and self.autoreset_mode is AutoresetMode.DISABLED:
            raise gymnasium.error.ResetNeeded(f"the episodes of copies {due} are over: reset them with a reset_mask")
        observations, rewards, ended, timed_out, columns = self._copies.drive(move=moves.tolist(), reset=due)
        if self._max_episode_steps is not None:
            self._steps = np.where(self._over, 0, self._steps + 1)
            timed_out |= self._steps >= self._max_episode_steps
        self._over = ended | timed_out
        infos: dict[str, Any] = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._over.any():
            for copy in np.flatnonzero(self._over).tolist():
                info = {key: entry(column, copy) for key, column in columns.items()}
                self._add_info(infos, {"final_obs": entry(observations, copy), "final_info": info}, copy)
            observations, *_, columns = self._restart(self._over.copy(), [None] * self.num_envs)
        return observations, rewards, ended, timed_out, infos | _masked(columns, np.ones(self.num_envs, np.bool_))

    def decode(self, observation: Any) -> list[float]:
        """Give the value of each of `senses` that one copy's observation stands for."""
        return self._copies.decode(observation)

    def render(self) -> tuple[Any, ...] | None:
        """Draw each copy as it now stands, if there is a render mode."""
        return tuple(map(self._copies.picture, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        """Close the environment, and save the first copy's run if `save` was given."""
        self._copies.close()


def _masked(columns: dict[str, NDArray[Any]], mask: Flags) -> dict[str, Any]:
    """Pair each key of the infos with the mask that Gymnasium wants beside it."""
    return columns | {f"_{key}": mask.copy() for key in columns}
