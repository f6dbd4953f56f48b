"""What a process and its children use, on Linux."""

import time
from pathlib import Path


def tree(process):
    return [process, *process.children(recursive=True)]


def processor_share(process, action):
    def nanoseconds():
        paths = (
            path for p in tree(process) for path in Path(f"/proc/{p.pid}/task").glob("*/schedstat")
        )
        return {path: int(path.read_text().split()[0]) for path in paths}

    before, began = nanoseconds(), time.perf_counter()
    action()
    used = sum(now - before.get(path, 0) for path, now in nanoseconds().items())
    return 100 * used / 1e9 / (time.perf_counter() - began)


def resident(process):
    return sum(p.memory_info().rss for p in tree(process)) / 2**20
