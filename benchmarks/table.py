"""The window's speed and memory at 1920×1080 under Xvfb.

    python -m benchmarks.table [--against CHECKOUT]

Frames are timed in this process, through the real loop, up to the X server's answer. Idle use is
that of a separate, ordinary process. With `--against`, another checkout's benchmark and this one
run in turn, three times each.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil
import pygame

from benchmarks.processes import processor_share
from solitaire.engine.moves import DRAW
from solitaire.play.game import Game
from solitaire.storage.database import FILE_NAME, writing
from tests.cases import CORNELIUS, ROOT, won_record
from tests.desktop import Desktop, Player
from tests.window import Driver

SIZE = 1920, 1080


def timed(action):
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def p99(times):
    return statistics.quantiles(times, n=100)[98]


def drag(w):
    """Carries a whole pile to and fro over all the others, 12 pixels a frame."""
    repaints = [
        timed(lambda: (w.window.screen.invalidate(), w.window.frame(w.now))) for _ in range(300)
    ]
    (x, y), frames = w.at(0, 0), []
    w.press((x, y))
    for step in range(1, 3000):
        point = x + abs((12 * step + 1600) % 3200 - 1600), y + abs((step + 150) % 300 - 150) - 60
        frames.append(timed(lambda point=point: w.move(point)))
    w.keys("escape")
    full = statistics.median(repaints)
    print(f"Drag frame: median {statistics.median(frames):.2f} ms, p99 {p99(frames):.2f} ms")
    print(f"  full repaint {full:.2f} ms; ratio {p99(frames) / full:.2f}")
    print(f"  share of a 120 Hz frame {p99(frames) / (1000 / 120):.2f}")


def busy_frames(w):
    """A move's frames, saving included: without the coach, and with it searching."""
    record = won_record(CORNELIUS)
    for indicator in (False, True):
        w.set(indicator=indicator)
        w.session.new_deal(CORNELIUS, record.seed)
        w.settle()
        frames = []
        for move in record.moves[:150]:
            frames.append(timed(lambda move=move: (w.session.play(move), w.frame())))
            for _ in range(8):
                time.sleep(0.008)
                frames.append(timed(lambda: w.frame(0.016)))
        print(f"Moves, coach {'on' if indicator else 'off'}: p99 frame {p99(frames):.2f} ms")
    w.set(indicator=False)


def memory(w):
    process, chance, readings, resizes = psutil.Process(), Random(1), [], []
    for deal in range(1000):
        w.session.new_deal(CORNELIUS, deal)
        w.session.play(DRAW)
        w.frame(0.2)
        if deal % 10 == 0:
            for _ in range(3):
                size = chance.randint(800, SIZE[0]), chance.randint(600, SIZE[1])
                resizes.append(timed(lambda size=size: w.resize(size)))
            w.settle()
        readings.append(process.memory_info().rss / 1e6)
    early, late = statistics.median(readings[100:300]), statistics.median(readings[-200:])
    print(f"Memory over 1,000 deals and 100 resizes: peak {max(readings):.0f} MB")
    print(f"  early {early:.0f} MB, late {late:.0f} MB; ratio {late / early:.2f}")
    print(f"Frame during a resize: median {statistics.median(resizes):.1f} ms")


def many_games(folder):
    game = Game(CORNELIUS, won_record(CORNELIUS).seed)
    game.play(won_record(CORNELIUS).moves)
    with writing(folder / FILE_NAME) as games:
        saved = game.saved()
        for number in range(50_000):
            games.put(
                saved._replace(id=str(number), place=number, result=("won", "lost")[number % 2])
            )


def start_and_statistics(folder):
    starts = {folder / "few": [], folder / "many": []}
    many_games(folder / "many")
    openings = []
    for _ in range(9):
        for home, times in starts.items():
            began = time.perf_counter()
            with closing(Driver(home, "cornelius 1")) as w:
                times.append(time.perf_counter() - began)
                opening = timed(lambda w=w: (w.keys("t"), w.store.flush(), w.frame()))
        openings.append(opening)
    few, many = map(statistics.median, starts.values())
    print(f"With 50,000 games: start takes {many / few:.2f} times as long as with none;", end=" ")
    print(f"statistics open in {statistics.median(openings):.0f} ms")


def idle(desktop, folder):
    player = Player(desktop, [sys.executable, "-m", "solitaire", "play", "cornelius 1"], folder)
    player.keys("d")
    time.sleep(6)
    share = processor_share(psutil.Process(player.pid), lambda: time.sleep(20))
    print(f"Idle, clock running: {share:.3f}% of a core")
    player.quit()


def measure():
    with tempfile.TemporaryDirectory() as name, closing(Desktop(SIZE)) as desktop:
        folder = Path(name)
        idle(desktop, folder / "idle")
        os.environ.update(desktop.environment)
        with closing(Driver(folder / "home", "cornelius 1 d d d", SIZE)) as w:
            drag(w)
            busy_frames(w)
            memory(w)
        start_and_statistics(folder)
        pygame.quit()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    other = parser.parse_args().against
    if other is None:
        measure()
    for checkout in [other, ROOT] * 3 if other else ():
        print(f"\n{checkout}", flush=True)
        subprocess.run([sys.executable, "-m", "benchmarks.table"], cwd=checkout, check=True)


if __name__ == "__main__":
    main()
