"""The state behind an environment, which `copy.deepcopy` and `pickle` can copy."""

import json
import os
import tempfile
import weakref
from collections import deque
from typing import Any

from vivarium.program import Program, VivariumError


class Tree:
    """One `vivarium env`. Copies of an environment share it, as a process each would be too slow for a search."""

    def __init__(self, *arguments: str) -> None:
        self.program = Program("env", *arguments)
        self.open: weakref.WeakSet[Branch] = weakref.WeakSet()
        # A branch may be collected in the middle of a request, so it is only dropped with a later one.
        self.unwanted: deque[int] = deque()

    def grow(self, **request: object) -> "Branch":
        """Add a branch by a fork or a load."""
        with self.program.turn:
            dropped = [self.unwanted.popleft() for _ in range(len(self.unwanted))]
            return Branch(self, self.program.ask(**request, drop=dropped)["branch"])


class Branch:
    """One state in a tree. Branch 0 is the one that the program began with, and the only one that it saves."""

    def __init__(self, tree: Tree, number: int = 0) -> None:
        self.tree, self._number = tree, number
        tree.open.add(self)
        if number:
            weakref.finalize(self, tree.unwanted.append, number)

    def ask(self, **request: object) -> dict[str, Any]:
        """Send one line about this branch, and return its answer."""
        self._check_open()
        return self.tree.program.ask(**request, branch=self._number)

    def _check_open(self) -> None:
        if self not in self.tree.open:
            raise VivariumError("the environment is closed")

    def close(self) -> None:
        """Drop the branch. The program ends with its last one."""
        program = self.tree.program
        with program.turn:
            self.tree.open.discard(self)
            if not self.tree.open:
                program.close()
            elif program.running:
                program.ask(drop=[self._number])

    def __deepcopy__(self, memo: dict[int, object]) -> "Branch":
        self._check_open()
        return self.tree.grow(fork=True, branch=self._number)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (json.dumps(self.ask(dump=True)),)


# This holds the tree that unpickled branches share, for as long as any is in use.
_hosts: weakref.WeakSet[Tree] = weakref.WeakSet()


def _load(dump: str) -> Branch:
    tree = next((host for host in _hosts if host.program.running), None)
    if tree is None:
        # A dump brings its own level, so any will do to start the program.
        tree = Tree("--copies=1", "cheese")
        _hosts.add(tree)
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "dump.json")
        with open(path, "w", encoding="utf-8") as file:
            file.write(dump)
        return tree.grow(load=path)
