"""A level as a Gymnasium environment."""

import operator
from typing import Any, SupportsIndex

import gymnasium

from vivarium.copies import Copies, Form, check_render_mode, entry, start_of
from vivarium.program import Path, Settings


class LevelEnv(gymnasium.Env[Any, Any]):
    """An episode is one trial of the level's first creature. Other creatures keep their learners.

    Args:
        level: a built-in level's name, or a file.
        set: keys of the level to change, such as `{"world.slip": 0.1}`.
        save: the file that gets the run, from the last reset with a seed, on `close`.
        observation: "index" for one number, or "senses" for a number for each sense.
        guided: whether a phase's guide makes her moves, as it does for a learner.
        render_mode: "rgb_array" or None.

    `copy.deepcopy` and `pickle` give an environment that goes on alike, by itself, and saves nothing.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        level: Path = "cheese",
        *,
        set: Settings | None = None,
        save: Path | None = None,
        observation: Form | None = None,
        guided: bool = False,
        render_mode: str | None = None,
    ) -> None:
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self._copies = Copies(level, 1, set, save, observation, guided)
        self.observation_space = self._copies.observation_space
        self.action_space = self._copies.action_space
        self.moves = self._copies.moves
        self.senses = self._copies.senses
        # Her needs are among an observation's senses, but not among a learner's.
        self.learner_senses = self.senses[:-1] if self._copies.needs else self.senses
        self._underway = False
        self._paid = -1

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Begin the next trial or, with a seed, the whole run again. `options["start"]` chooses her place."""
        start = start_of(options)
        super().reset(seed=seed)
        outcome = self._copies.reset([0], [seed], self.np_random, start)
        self._underway = True
        return entry(outcome.observations, 0), {key: entry(column, 0) for key, column in outcome.infos.items()}

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Make a move, by its index in `moves`."""
        if not self._underway:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset() first")
        observations, rewards, ended, timed_out, infos = self._copies.drive(move=[operator.index(action)])
        self._underway = not (ended[0] or timed_out[0])
        info = {key: entry(column, 0) for key, column in infos.items()}
        self._paid = info["paid"]
        return entry(observations, 0), float(rewards[0]), bool(ended[0]), bool(timed_out[0]), info

    def decode(self, observation: Any) -> list[float]:
        """Give the value of each of `senses` that an observation stands for."""
        return self._copies.decode(observation)

    def percept(self, observation: Any, reward: float) -> dict[str, object]:
        """Give the last step's observation and reward as the brain protocol's keys, as a level's learner gets them."""
        senses = self.decode(observation)
        if not self._copies.needs:
            return {"senses": senses, "reward": reward}
        greater, needs = senses.pop(), range(self._copies.needs)
        return {
            "senses": senses,
            "needs": [float(need == greater) for need in needs],
            "reward": [reward if need == max(self._paid, 0) else 0 for need in needs],
        }

    def render(self) -> Any:
        """Draw the level as it now stands, if there is a render mode."""
        return self._copies.picture(0) if self.render_mode else None

    def close(self) -> None:
        """Close the environment, and save the run if `save` was given."""
        self._copies.close()
