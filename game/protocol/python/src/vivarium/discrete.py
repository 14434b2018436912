"""Discrete Gymnasium spaces as a learner's senses and responses."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

# This is the brain protocol's limit.
MOST_RESPONSES = 1024


def ranges_of(space: spaces.Space[Any]) -> list[range]:
    """List what each number of a space's values can be, or refuse a space that is not discrete."""
    if isinstance(space, spaces.Tuple):
        return [each for part in space.spaces for each in ranges_of(part)]
    if isinstance(space, spaces.Dict):
        return [each for part in space.spaces.values() for each in ranges_of(part)]
    if isinstance(space, spaces.Discrete):
        return [range(int(space.start), int(space.start) + int(space.n))]
    if isinstance(space, spaces.MultiDiscrete):
        return [range(int(s), int(s) + int(n)) for s, n in zip(space.start.flat, space.nvec.flat, strict=True)]
    if isinstance(space, spaces.MultiBinary):
        return [range(2)] * math.prod(space.shape)
    if isinstance(space, spaces.Box) and space.low.dtype.kind in "iub":
        return [range(int(low), int(high) + 1) for low, high in zip(space.low.flat, space.high.flat, strict=True)]
    raise TypeError(f"{space} is not discrete: cut it into bins first, with a wrapper")


def numbers_of(space: spaces.Space[Any], value: Any) -> list[int]:
    """Flatten a value of a discrete space."""
    if isinstance(space, spaces.Tuple):
        return [number for part, item in zip(space.spaces, value, strict=True) for number in numbers_of(part, item)]
    if isinstance(space, spaces.Dict):
        return [number for key, part in space.spaces.items() for number in numbers_of(part, value[key])]
    return [int(number) for number in np.ravel(value)]


def value_of(space: spaces.Space[Any], numbers: list[int]) -> Any:
    """Undo `numbers_of`, taking numbers off the front of the list."""
    if isinstance(space, spaces.Tuple):
        return tuple(value_of(part, numbers) for part in space.spaces)
    if isinstance(space, Mapping):
        return {key: value_of(part, numbers) for key, part in space.items()}
    if isinstance(space, spaces.Discrete):
        return numbers.pop(0)
    shape = space.shape or ()
    return np.array([numbers.pop(0) for _ in range(math.prod(shape))], space.dtype).reshape(shape)


def choices_of(space: spaces.Space[Any]) -> list[tuple[int, ...]]:
    """List every value of an action space, flattened."""
    ranges = ranges_of(space)
    if math.prod(each.stop - each.start for each in ranges) > MOST_RESPONSES:
        raise ValueError(f"{space} has more actions than the {MOST_RESPONSES} that a learner can choose from")
    return list(itertools.product(*ranges))
