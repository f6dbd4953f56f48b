"""The solver in a process of its own, which answers numbered requests and can be interrupted."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.solver.verdict import Solution, Verdict

if TYPE_CHECKING:
    from subprocess import Popen

WORKER_FLAG = "--solver-worker"


class Question(NamedTuple):
    position: Position
    seconds: float
    shortening: float
    # A nearby position and its winning line, to be adapted before anything is searched.
    nearby: tuple[Position, tuple[Move, ...]] | None = None


class Answer(NamedTuple):
    solution: Solution
    final: bool  # If not, a shorter line follows.


class Worker:
    """Only the latest question is answered. No call here waits for the process, except `close`."""

    def __init__(self) -> None:
        self._number = 0
        self._outbox: SimpleQueue[tuple[int, Question | None] | None] = SimpleQueue()
        self._inbox: SimpleQueue[tuple[int, Answer] | None] = SimpleQueue()
        self._process: Popen[bytes] | None = None
        self._courier = threading.Thread(target=self._deliver, name="courier", daemon=True)
        self._courier.start()

    def ask(self, question: Question | None) -> None:
        self._number += 1
        self._outbox.put((self._number, question))

    def cancel(self) -> None:
        self.ask(None)

    def poll(self) -> Answer | None:
        """Raises ChildProcessError if the process has died or could not start."""
        while not self._inbox.empty():
            reply = self._inbox.get()
            if reply is None:
                raise ChildProcessError
            if reply[0] == self._number:
                return reply[1]
        return None

    def close(self) -> None:
        self._outbox.put(None)
        self._courier.join(timeout=2)
        if self._process:
            self._process.kill()
            self._process.wait()

    def _deliver(self) -> None:
        """On a thread, since starting a process or filling its pipe takes longer than a frame."""
        import pickle

        try:
            process = self._process = _start()
            assert process.stdin
            threading.Thread(
                target=_collect, args=(process.stdout, self._inbox), daemon=True
            ).start()
            with process.stdin as pipe:
                while request := self._outbox.get():
                    pipe.write(pickle.dumps(request))
                    pipe.flush()
        except OSError:
            self._inbox.put(None)


def _start() -> "Popen[bytes]":
    """Not with multiprocessing, which keeps a third process running beside the two."""
    import subprocess

    command, environment = [sys.executable, WORKER_FLAG], None
    if not getattr(sys, "frozen", False):
        command[1:1] = "-P", "-m", "solitaire"
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _collect(pipe: IO[bytes], inbox: "SimpleQueue[Any]") -> None:
    """Queues what comes down a pipe, and then None. Only our own two processes hold its ends."""
    import pickle

    with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            inbox.put(pickle.load(pipe))
    inbox.put(None)


def serve() -> None:
    """The worker's main. It ends when its pipe closes, so it cannot outlive even a killed game."""
    import pickle
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # On one core, the frames come first.
    inbox: SimpleQueue[tuple[int, Question | None] | None] = SimpleQueue()
    # By number, since a windowed build may have no sys.stdin or sys.stdout.
    threading.Thread(target=_collect, args=(os.fdopen(0, "rb"), inbox), daemon=True).start()
    with suppress(OSError), os.fdopen(1, "wb") as pipe:
        while request := inbox.get():
            number, question = request
            if question and inbox.empty():
                for answer in answers(question, lambda: not inbox.empty()):
                    pipe.write(pickle.dumps((number, answer)))
                    pipe.flush()


def answers(question: Question, cancelled: Callable[[], bool]) -> Iterator[Answer]:
    from solitaire.solver.lines import rejoin
    from solitaire.solver.solve import solutions

    position, seconds, shortening, nearby = question
    if nearby and (line := rejoin(position, *nearby)):
        yield Answer(Solution(Verdict.WINNABLE, tuple(line)), final=True)
        return
    for count, found in enumerate(solutions(position, seconds, shortening, cancelled)):
        yield Answer(found, final=bool(count or not (found.moves and shortening)))
