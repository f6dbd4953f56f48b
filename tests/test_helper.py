"""The helper process is not taken for hung while it lives, and never outlives the game."""

import subprocess
import sys
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from solitaire.helper import HELPER_FLAG, client
from solitaire.helper.jobs import Reply, advise


@pytest.fixture
def scene(monkeypatch):
    """A helper whose process never answers by itself, with a clock that the test sets."""
    scene = SimpleNamespace(now=0.0, failures=[])
    scene.process = SimpleNamespace(replies=SimpleQueue(), ask=lambda *_: None, stop=lambda: None)
    monkeypatch.setattr(client, "time", SimpleNamespace(monotonic=lambda: scene.now))
    monkeypatch.setattr(client, "HelperProcess", lambda wake: scene.process)
    helper = client.Helper(lambda: None, scene.failures.append)

    def frame(now, wanted):
        scene.now = now
        helper.collect()
        helper.want(advise, wanted)
        helper.update()

    scene.frame = frame
    return scene


def test_another_job_does_not_shorten_the_time_allowed_for_starting(scene):
    for now, wanted in ((0, "first"), (1, "second"), (9, "second")):
        scene.frame(now, wanted)
    assert scene.failures == []
    scene.frame(11, "second")
    assert len(scene.failures) == 1


def test_a_job_that_is_slow_to_stop_still_shows_that_the_process_lives(scene):
    scene.frame(0, "first")
    for now in range(1, 15):
        scene.process.replies.put(Reply(1))
        scene.frame(now, "second")
    assert scene.failures == []
    scene.frame(20, "second")
    assert len(scene.failures) == 1


def test_an_idle_helper_ends_by_itself_when_the_game_has_gone():
    """A game that is killed cannot stop its helper, which only finds its pipe closed."""
    command = [sys.executable, "-m", "solitaire", HELPER_FLAG]
    assert subprocess.run(command, input=b"", timeout=30).returncode == 0
