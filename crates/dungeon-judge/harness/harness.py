"""Loads solution.py as LeetCode would, and answers each grid on standard input."""

# Running any code, and catching whatever it raises, is this file's job.
# ruff: noqa: BLE001, S102

import builtins
import contextlib
import importlib
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any

DOES_NOT_COMPILE = 65

# LeetCode imports each of these by name and with a star. `builtins` brings `pow` back.
SUPPLIED = """typing string re datetime collections heapq bisect copy math random
    statistics itertools functools operator io sys json builtins"""


def tell(message: str) -> None:
    """Writes to the judge. The mark tells our lines from the solution's prints."""
    os.write(1, f"\x1edungeon:{message}\n".encode(errors="replace"))


def show(error: BaseException) -> None:
    """Prints the end of a traceback, without the harness."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.stderr.writelines(traceback.format_exception(type(error), error, frames, limit=-10))


def leetcode_scope() -> dict[str, Any]:
    scope = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for name in SUPPLIED.split():
        exec(f"from {name} import *", scope)
    scope.update({name: importlib.import_module(name) for name in SUPPLIED.split()})
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import *", scope)
    scope["__file__"] = "solution.py"
    return scope


def load() -> Callable[[list[list[int]]], object]:
    scope = leetcode_scope()
    try:
        with open("solution.py", encoding="utf-8") as source:
            exec(compile(source.read(), "solution.py", "exec"), scope)
    except BaseException as error:
        # A main of the file's own may exit, or miss its input. The class is all we need.
        show(error)
        if "Solution" not in scope and "calculateMinimumHP" not in scope:
            os._exit(DOES_NOT_COMPILE if isinstance(error, SyntaxError) else 1)
    if hasattr(scope.get("Solution"), "calculateMinimumHP"):
        return lambda dungeon: scope["Solution"]().calculateMinimumHP(dungeon)
    if "calculateMinimumHP" in scope:
        return lambda dungeon: scope["calculateMinimumHP"](dungeon)
    sys.stderr.write("solution.py has no class Solution with a method calculateMinimumHP\n")
    os._exit(DOES_NOT_COMPILE)


def serve() -> None:
    # Take the grids for ourselves, and leave the solution an empty input.
    grids = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    solve = load()
    tell("ready")
    try:
        for size in grids:
            rows = int(size.split()[0])
            answer = solve([list(map(int, next(grids).split())) for _ in range(rows)])
            tell(repr(answer) if isinstance(answer, str) else str(answer))
    except BaseException as error:
        show(error)
        os._exit(1)
    os._exit(0)


if "DUNGEON_MUTE" in os.environ:
    vars(builtins)["print"] = lambda *_values, **_options: None
sys.setrecursionlimit(550_000)
threading.stack_size(255 << 20)
server = threading.Thread(target=serve)
server.start()
server.join()
