"""The solver in a process of its own, which answers numbered requests and can be interrupted."""

import os
import queue
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.solver.verdict import Solution, Verdict

_CANCEL = 0, None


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
        self._outbox: queue.SimpleQueue[tuple[int, Question | None] | None] = queue.SimpleQueue()
        self._process: Any = None
        self._pipe: Any = None
        self._courier = threading.Thread(target=self._deliver, name="courier", daemon=True)
        self._courier.start()

    def ask(self, question: Question) -> None:
        self._number += 1
        self._outbox.put((self._number, question))

    def cancel(self) -> None:
        self._number += 1
        self._outbox.put(_CANCEL)

    def poll(self) -> Answer | None:
        """Raises ChildProcessError if the process has died or could not start."""
        try:
            while self._pipe and self._pipe.poll():
                number, answer = self._pipe.recv()
                if number == self._number:
                    return Answer(*answer)
        except (EOFError, OSError):
            raise ChildProcessError from None
        if not self._courier.is_alive():
            raise ChildProcessError
        return None

    def close(self) -> None:
        self._outbox.put(None)
        self._courier.join(timeout=2)
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()

    def _deliver(self) -> None:
        """On a thread, since starting a process or filling its pipe takes longer than a frame."""
        import multiprocessing

        with suppress(OSError):
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="solver", daemon=True)
            process.start()
            theirs.close()
            self._pipe, self._process = ours, process
            while request := self._outbox.get():
                ours.send(request)


def _serve(pipe: Any) -> None:
    """Ends when the pipe closes, so it cannot outlive the game, even one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # On one core, the frames come first.
    with suppress(EOFError, OSError):
        while True:
            number, question = pipe.recv()
            if question and not pipe.poll():
                for answer in answers(question, pipe.poll):
                    pipe.send((number, answer))


def answers(question: Question, cancelled: Callable[[], bool]) -> Iterator[Answer]:
    from solitaire.solver.lines import rejoin
    from solitaire.solver.solve import solutions

    position, seconds, shortening, nearby = question
    if nearby and (line := rejoin(position, *nearby)):
        yield Answer(Solution(Verdict.WINNABLE, tuple(line)), final=True)
        return
    for count, found in enumerate(solutions(position, seconds, shortening, cancelled)):
        yield Answer(found, final=bool(count or not (found.moves and shortening)))
