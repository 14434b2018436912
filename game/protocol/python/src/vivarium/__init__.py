"""Vivarium's levels as Gymnasium environments, and its learners as agents.

Importing the package registers `vivarium/Level-v0`. The `vivarium` program must be on PATH.
"""

import gymnasium

from vivarium.agent import Tick, serve
from vivarium.brain import Brain
from vivarium.env import LevelEnv
from vivarium.program import RefusalError, VivariumError
from vivarium.vector import LevelVectorEnv

__all__ = ["Brain", "LevelEnv", "LevelVectorEnv", "RefusalError", "Tick", "VivariumError", "serve"]

gymnasium.register(
    "vivarium/Level-v0",
    entry_point="vivarium.env:LevelEnv",
    vector_entry_point="vivarium.vector:LevelVectorEnv",
)
