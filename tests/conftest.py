import os
import random

import pytest
from hypothesis import HealthCheck, settings

from solitaire.words.language import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LC_ALL"] = "C.UTF-8"  # It names no region, so dates and numbers are alike everywhere.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--mac-keys", action="store_true", help="use a Mac's keys on any system")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests mostly wait for another process."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keeps tests that share costly work in one process, so that the work is done once.

    The packaged tests share the build. A file of the coach's or the solver's shares cached games.
    """
    for item in items:
        if item.get_closest_marker("packaged"):
            item.add_marker(pytest.mark.xdist_group("packaged"))
        elif item.path.parent.name in ("coach", "solver"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.fixture(autouse=True)
def mac_keys(request, monkeypatch):
    if request.config.getoption("--mac-keys"):
        monkeypatch.setattr("solitaire.ui.platform.keys._MAC", True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder, and every test has an awkward name for its own."""
    folder = tmp_path / "Zoë 王 #1"
    monkeypatch.setenv("SOLITAIRE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_past_days(monkeypatch):
    """Or the date would decide whether a test's seed is the deal of some day in the past year."""
    monkeypatch.setattr("solitaire.play.dealer._YEAR_IN_DAYS", 0)


@pytest.fixture(autouse=True)
def same_choices(monkeypatch):
    """New deals are chosen alike in every run, so that a failure can be repeated."""
    random.seed(0)


@pytest.fixture
def window(home, monkeypatch):
    """Opens the game, as often as a test likes, on the test's own folder."""
    from solitaire.ui.platform import preferences
    from tests.window import Driver

    # No test depends on the desktop of whoever runs it.
    monkeypatch.setattr("solitaire.ui.window.window.refresh_preferences", lambda: None)
    preferences.set_preferences(preferences.Preferences())
    opened = []

    def open_window(*arguments, **settings):
        opened.append(Driver(home, *arguments, **settings))
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()
    use_language("en")


@pytest.fixture
def session(home):
    """The same without a window."""
    from solitaire.play.session import Session
    from solitaire.storage.store import Store

    stores, sessions = [], []

    def open_session(opening=None):
        for store in stores:
            store.flush()
        stores.append(Store(home))
        opened = Session(stores[-1], opening)
        opened.store = stores[-1]
        sessions.append(opened)
        return opened

    yield open_session
    for each in sessions:
        each.helper.close()
        each.store.close()
