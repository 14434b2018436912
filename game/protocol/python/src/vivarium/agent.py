"""The other side of the brain protocol, for `vivarium run --program "python3 agent.py"`."""

import contextlib
import json
import operator
import os
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np


@dataclass(frozen=True)
class Tick:
    """All that an agent is told before she chooses."""

    senses: tuple[float, ...]
    """What she senses, in a form that can be the key of a dict."""
    reward: float
    """What her last response earned, over all her needs."""
    new_trial: bool
    """A trial begins, so the tick before was the end of one, and its response was never made."""
    timed_out: bool
    """The trial is cut short here, at a place that ends nothing."""
    moved: bool
    """These senses are not the result of her last response, as after a drag."""
    override: int | None
    """The teacher's response, which is made whatever she chooses."""
    click: float
    """The teacher's reward or punishment for her last few responses."""
    needs: tuple[float, ...]
    """The level of each need, where she has several."""
    frozen: bool
    """She is being tested, and should not learn."""
    responses: int
    """How many responses there are to choose from."""
    place: str | float = 0
    """Where she is. It changes when she is somewhere else, and is the same again when she is back."""


def serve(agent: Callable[[Tick], SupportsIndex]) -> None:
    """Answer each tick on standard input with the agent's response, until the input ends.

    `random` and `numpy.random` take the run's seed. What the agent prints goes to standard error.
    """
    if "VIVARIUM_RESPONSES" not in os.environ:
        sys.exit(f'Vivarium starts an agent, as in: vivarium run cheese --program "python3 {sys.argv[0]}"')
    responses, seed = int(os.environ["VIVARIUM_RESPONSES"]), int(os.environ.get("VIVARIUM_SEED", 1))
    random.seed(seed)
    np.random.seed(seed % 2**32)
    answers, frozen = sys.stdout, False
    needs: tuple[float, ...] = ()
    place: str | float = 0
    with contextlib.redirect_stdout(sys.stderr):
        for text in sys.stdin:
            answer: dict[str, object] = {}
            try:
                line = {key: value for key, value in json.loads(text).items() if value is not None}
                tick = None if line.keys() == {"freeze"} else _tick_of(line, needs, place, frozen, responses)
            except (AttributeError, KeyError, TypeError, ValueError):
                answer["error"] = 'want a JSON object with "senses" and its optional keys, or "freeze" alone'
            else:
                frozen = line.get("freeze", frozen)
                if tick is not None:
                    needs, place, choice = tick.needs, tick.place, agent(tick)
                    answer["response"] = _move_of(choice, responses) if tick.override is None else tick.override
            print(json.dumps(answer), file=answers, flush=True)


def _move_of(choice: SupportsIndex, responses: int) -> int:
    try:
        return operator.index(choice)
    except TypeError:
        sys.exit(f"the agent returned {choice!r:.60}, but must return a whole number from 0 to {responses - 1}")


def _tick_of(line: dict[str, Any], needs: tuple[float, ...], place: str | float, frozen: bool, responses: int) -> Tick:
    reward = line.get("reward", 0)
    return Tick(
        senses=tuple(line["senses"]),
        reward=float(sum(reward) if isinstance(reward, list) else reward),
        new_trial=line.get("new_trial", False),
        timed_out=line.get("timed_out", False),
        moved=line.get("moved", False),
        override=line.get("override"),
        click=line.get("click", 0),
        needs=tuple(line.get("needs", needs)),
        frozen=line.get("freeze", frozen),
        responses=responses,
        place=line.get("place", place),
    )
