"""Copies of a level in one `vivarium env`, which both kinds of environment drive."""

import base64
import math
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from vivarium.branch import Branch, Tree
from vivarium.program import Path, Settings, set_flags

Form = Literal["index", "senses"]
Place = tuple[float, float]

# Past so many situations, a network's one-hot input would be too wide to train.
MOST_INDEXED = 50_000

# These are columns of the table that docs/protocols.md describes.
PLACE, FIRST_SENSE = slice(4, 6), 9


class Outcome(NamedTuple):
    """What a reset or a move led to, with an entry for each copy."""

    observations: NDArray[Any]
    rewards: NDArray[np.float64]
    ended: NDArray[np.bool_]
    timed_out: NDArray[np.bool_]
    infos: dict[str, NDArray[Any]]


class Copies:
    """A branch of the program, and the spaces of the level that it serves."""

    def __init__(
        self, level: Path, count: int, settings: Settings | None, save: Path | None, form: Form | None, guided: bool
    ) -> None:
        if form not in (None, "index", "senses"):
            raise ValueError(f"observation = {form!r}: want 'index' or 'senses'")
        flags = [f"--copies={count}", *set_flags(settings)]
        if save is not None:
            flags.append(f"--save={os.fspath(save)}")
        if not guided:
            flags.append("--unguided")
        self._branch = Branch(Tree(*flags, "--", os.fspath(level)))
        described = self._branch.ask(describe=True)
        self.moves: list[str] = described["moves"]
        self.senses: list[str] = [sense["name"] for sense in described["senses"]]
        self.needs: int = described["needs"]
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self.moves))
        self._values: list[list[int]] = [sense["values"] for sense in described["senses"] if "values" in sense]
        self._strides: NDArray[np.int64] | None = None
        self.observation_space = self._space_of(described["senses"], form)
        # A saved run has its seed already.
        self._seeded = [described["saved"]] * count

    def _space_of(self, senses: list[dict[str, Any]], form: Form | None) -> spaces.Space[Any]:
        sizes = [len(values) for values in self._values]
        situations = math.prod(sizes)
        if form == "index" and (not sizes or situations > np.iinfo(np.int64).max):
            self.close()
            raise ValueError("observation = 'index': this level has too many situations to number")
        if not sizes:
            least, most = np.array([sense["range"] for sense in senses], np.float32).T
            return spaces.Box(least, most)
        if form == "senses" or (form is None and situations > MOST_INDEXED):
            return spaces.MultiDiscrete(sizes)
        self._strides = np.array([math.prod(sizes[i + 1 :]) for i in range(len(sizes))], np.int64)
        return spaces.Discrete(situations)

    def decode(self, observation: Any) -> list[float]:
        """Give the value of each sense that an observation stands for."""
        if not self._values:
            return [float(odour) for odour in observation]
        if self._strides is not None:
            observation = np.unravel_index(observation, [len(values) for values in self._values])
        return [values[index] for values, index in zip(self._values, observation, strict=True)]

    def reset(
        self, which: Sequence[int], seeds: Sequence[int | None], chance: np.random.Generator, start: Place | None = None
    ) -> Outcome:
        """Begin a trial in some copies. One that has never had a seed draws one, as Gymnasium asks."""
        seeds = list(seeds)
        for copy in which:
            if seeds[copy] is None and not self._seeded[copy]:
                seeds[copy] = int(chance.integers(2**32))
        outcome = self.drive(reset=which, seed=seeds, start=None if start is None else [start] * len(seeds))
        for copy in which:
            self._seeded[copy] = True
        return outcome

    def drive(self, **request: object) -> Outcome:
        """Send a line that moves or resets copies."""
        packed = base64.b64decode(self._branch.ask(**request)["table"])
        table = np.frombuffer(packed, "<f8").reshape(len(self._seeded), -1)
        rewards, ended, timed_out, success, _, _, taught, click, paid = table[:, :FIRST_SENSE].T
        observations = table[:, FIRST_SENSE:].astype(self.observation_space.dtype)
        return Outcome(
            observations if self._strides is None else observations @ self._strides,
            rewards.copy(),
            ended.astype(np.bool_),
            timed_out.astype(np.bool_),
            {
                "at": table[:, PLACE].copy(),
                "is_success": success.astype(np.bool_),
                "taught": taught.astype(np.int64),
                "click": click.copy(),
                "paid": paid.astype(np.int64),
            },
        )

    def picture(self, copy: int) -> NDArray[np.uint8]:
        """Draw one copy, as rows of red, green and blue."""
        answer = self._branch.ask(picture=copy)
        pixels = np.frombuffer(bytearray(base64.b64decode(answer["rgb"])), np.uint8)
        return pixels.reshape(answer["height"], answer["width"], 3)

    def close(self) -> None:
        """Let go of the copies. The program then saves the run, if it was asked to."""
        self._branch.close()


def start_of(options: Mapping[str, Any] | None, *others: str) -> Place | None:
    """Give the place that a reset's options choose, and refuse any option but that and some others."""
    known = ["start", *others]
    for key in options or {}:
        if key not in known:
            raise ValueError(f"options: unknown key {key!r}: want {' or '.join(map(repr, known))}")
    start = (options or {}).get("start")
    if start is None:
        return None
    place = np.asarray(start)
    if place.shape != (2,) or place.dtype.kind not in "iuf" or not np.isfinite(place).all():
        raise ValueError(f"options: start = {start!r}: want a place, such as (3, 1)")
    return float(place[0]), float(place[1])


def check_render_mode(render_mode: str | None) -> None:
    """Refuse a mode that a level cannot be drawn in."""
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode = {render_mode!r}: want 'rgb_array' or None")


def entry(column: NDArray[Any], copy: int) -> Any:
    """Give one copy's entry, as a plain number if it is only one."""
    return column[copy].item() if column.ndim == 1 else column[copy]
