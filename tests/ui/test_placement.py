"""The window comes back as it was left. tests/packaged has the same under a window manager."""

import pytest

from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box
from solitaire.ui.platform.placement import opening_box

LEFT, RIGHT = Box(0, 0, 1920, 1040), Box(1920, 0, 1280, 720)


def test_the_window_opens_at_its_last_size(window):
    window("mcclellan 1", (900, 640)).close()
    assert window(size=None).window.screen.size == (900, 640)


@pytest.mark.parametrize(
    ("corner", "displays", "expected"),
    [
        ((2000, 10), [LEFT, RIGHT], Box(2000, 10, 1000, 700)),
        ((2000, 10), [LEFT], Box(920, 10, 1000, 700)),
        ((1915, 10), [LEFT, RIGHT], Box(1915, 10, 1000, 700)),
        ((1500, 10), [LEFT, RIGHT], Box(1500, 10, 1000, 700)),
        ((1900, 300), [LEFT, RIGHT], Box(1920, 20, 1000, 700)),
        ((1400, 10), [LEFT, LEFT], Box(920, 10, 1000, 700)),
        ((1900, 900), [LEFT], Box(920, 340, 1000, 700)),
        (None, [Box(0, 0, 800, 480)], Box(0, 0, 800, 480)),
    ],
)
def test_it_opens_wholly_on_a_display_that_is_still_there(corner, displays, expected):
    settings = Settings(window_width=1000, window_height=700, window_corner=corner)
    assert opening_box(settings, displays) == expected
