"""Our packaged game beside Aisleriot and KPatience, in turn under one Xvfb.

    apt-get install aisleriot kpat dbus-daemon openbox
    tools/release_linux.sh && python -m benchmarks.rivals [EARLIER_BUILD]

Each plays a one-deck game with a face-up card on every pile. The screen is read from Xvfb's own
memory. "Cards" is the first moment that two cards' worth of a green table is covered; "dealt"
is when that cover has reached 90 % of its final amount. Memory and processor time are those of the
whole process tree. Ours is also started as a "first" game, on an empty folder each time.
"""

import mmap
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
from PIL import Image, ImageChops

from benchmarks.processes import processor_share, resident, tree
from solitaire.play.hopeless_watch import (
    CHECK_DELAY_STEPS,
    STEPS_BETWEEN_CHECKS,
    quick_hopeless_check,
)
from tests.cases import CORNELIUS, ROOT, casual_record, prefix
from tests.desktop import Desktop

SIZE, RUNS, DRAGS = (1366, 768), 11, 5
PROGRAM = ROOT / "dist" / "solitaire" / "solitaire"
GAMES = {
    "ours": [PROGRAM, "play", "mcclellan 3"],
    "first": [PROGRAM, "play", "mcclellan", "1"],
    "Aisleriot": [shutil.which("sol") or "/usr/games/sol", "--variation=klondike"],
    "KPatience": [shutil.which("kpat") or "/usr/games/kpat", "--gametype=klondike"],
}
if sys.argv[1:]:
    GAMES["earlier"] = [sys.argv[1], "play", "mcclellan 3"]
# A private bus that starts no services, so that no daemon outlives the run.
BUS = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
STEP = 6
TWO_CARDS = 2 * 80 * 112 // STEP**2


class Camera:
    def __init__(self, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self._memory[:100])
        self._start = header[0] + 12 * header[19]

    def covered(self):
        """The light spots with green to their left and right: cards, not menus or dialogs."""
        rows = self._memory[self._start :]
        small = SIZE[0] // STEP, SIZE[1] // STEP
        picture = Image.frombuffer(
            "RGB", (SIZE[0], small[1]), rows, "raw", "BGRX", SIZE[0] * 4 * STEP, 1
        )
        red, green, blue = picture.resize(small, Image.NEAREST).split()
        light = ImageChops.lighter(red, blue).point(lambda level: level > 130).tobytes()
        cloth = ImageChops.subtract(green, red).point(lambda level: level > 25).tobytes()
        spots = []
        for y in range(small[1]):
            row = y * small[0], (y + 1) * small[0]
            first, last = cloth.find(1, *row), cloth.rfind(1, *row)
            spots += [
                (x % small[0] * STEP, y * STEP)
                for x in range(first, last)
                if light[x] and not cloth[x]
            ]
        return spots


def drag(desktop, spots):
    """Picks up the last pile's card and carries it about for four seconds."""
    covered, block = set(spots), [(-STEP * a, -STEP * b) for a in range(8) for b in range(8)]
    solid = [(x, y) for x, y in spots if sum((x + a, y + b) in covered for a, b in block) > 44]
    x, y = max(solid, key=lambda spot: 3 * spot[0] + spot[1])
    x -= 30
    path = [
        ("mousemove", x - abs((6 * n + 400) % 800 - 400), y - 20, "sleep", 0.008)
        for n in range(500)
    ]
    desktop.xdotool("mousemove", x, y - 20, "mousedown", 1, *sum(path, ()), "mouseup", 1)


def run(desktop, camera, name, environment, number):
    began, samples = time.perf_counter(), []
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    folder = f"{name}-{number}" if name == "first" else name
    home = {"SOLITAIRE_HOME": f"{environment['HOME']}/{folder}"}
    child = desktop.spawn(GAMES[name], environment | home, **quiet)
    process = psutil.Process(child.pid)
    while time.perf_counter() - began < 3:
        samples.append((time.perf_counter() - began, len(camera.covered())))
        time.sleep(0.004)
    figures = {
        "cards, s": next(moment for moment, cover in samples if cover >= TWO_CARDS),
        "dealt, s": next(moment for moment, cover in samples if cover >= 0.9 * samples[-1][1]),
        "memory, MiB": resident(process),
    }
    if number > RUNS - DRAGS:
        spots = camera.covered()
        figures["drag, %"] = processor_share(process, lambda: drag(desktop, spots))
    if number == RUNS:
        time.sleep(32)  # By then our game has closed its sound device.
        figures["idle, %"] = processor_share(process, lambda: time.sleep(10))
        desktop.xdotool("key", "h")
        peak = max(time.sleep(0.05) or resident(process) for _ in range(50))
        figures["peak with a hint, MiB"] = peak
    for member in tree(process):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    child.wait()
    time.sleep(0.3)
    return figures


def memory_while_checked(desktop, environment):
    """The peak in MiB while a game of Cornelius is checked for hopelessness, in either process."""
    games = (casual_record(CORNELIUS, seed) for seed in range(1000))
    stages = (
        prefix(game, moves)
        for game in games
        for moves in range(CHECK_DELAY_STEPS + 50, 150, STEPS_BETWEEN_CHECKS)
    )
    records = {}
    while len(records) < 2:
        record = next(stages)
        if len(record.moves) % STEPS_BETWEEN_CHECKS == CHECK_DELAY_STEPS % STEPS_BETWEEN_CHECKS:
            is_hard = quick_hopeless_check(prefix(record, -CHECK_DELAY_STEPS).position()) is None
            records.setdefault("in the helper" if is_hard else "in the window", record)
    for name, record in records.items():
        home = {"SOLITAIRE_HOME": f"{environment['HOME']}/{name}"}
        child = desktop.spawn([PROGRAM, "play", record], environment | home)
        process = psutil.Process(child.pid)
        peak = max(time.sleep(0.05) or resident(process) for _ in range(60))
        print(f"peak while checked {name}: {peak:.1f} MiB")
        child.terminate()
        child.wait()


def main():
    results = {name: {} for name in GAMES}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "bus.conf").write_text(BUS.format(folder / "bus"))
        homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
        environment = dict.fromkeys(homes, temporary) | {"NO_AT_BRIDGE": "1"}
        environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder / 'bus'}"
        with closing(Desktop(SIZE, "-fbdir", temporary)) as desktop:
            desktop.spawn(["dbus-daemon", f"--config-file={folder / 'bus.conf'}"])
            desktop.spawn(["openbox"], environment, stderr=subprocess.DEVNULL)
            time.sleep(1)
            camera = Camera(folder)
            for number in range(RUNS + 1):
                for name in GAMES:
                    figures = run(desktop, camera, name, environment, number)
                    for what, value in figures.items() if number else ():  # The first warms caches.
                        results[name].setdefault(what, []).append(value)
            memory_while_checked(desktop, environment)
    pairs = [(ours, "Aisleriot") for ours in GAMES if ours not in ("Aisleriot", "KPatience")]
    pairs.append(("ours", "KPatience"))
    print(
        f"{'':22}", *(f"{name:>10}" for name in GAMES), *(f"{a}/{b:.4}".rjust(13) for a, b in pairs)
    )
    for what in results["ours"]:
        row = {name: statistics.median(results[name][what]) for name in GAMES}
        ratios = (f"{row[a] / row[b]:13.2f}" if row[b] > 0.005 else f"{'-':>13}" for a, b in pairs)
        print(f"{what:22}", *(f"{value:10.2f}" for value in row.values()), *ratios)
    for download in (ROOT / "dist").glob("solitaire-*"):
        print(f"{download.name}: {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
