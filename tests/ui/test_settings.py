"""Each setting has its effect in the window, as soon as it is changed."""

import pygame

from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.storage.settings import SETTING_INFO, Settings
from tests.window import NO_TIPS

ONE = "mcclellan 1"


def test_every_choice_of_look_changes_the_picture(window):
    w = window("cornelius 1 d d d")
    looks = [{"theme": theme} for theme in SETTING_INFO["theme"].options]
    looks += [{name: True} for name in ("four_colour", "large_print", "left_handed")]
    looks += [
        {name: value}
        for name in ("cloth", "back", "text_size")
        for value in list(SETTING_INFO[name].options)[1:]
    ]
    pictures = set()
    for look in [*looks, {"show_clock": False}]:
        w.store.settings.current = Settings(tips_seen=NO_TIPS, language="en", **look)
        w.assert_picture_is_true()
        pictures.add(w.pixels())
    assert len(pictures) == 18


def test_the_clock_can_be_hidden(window):
    w = window("mcclellan 1")
    assert w.node("status/clock")
    w.set(show_clock=False)
    w.frame()
    assert w.node("status/clock") is None


def test_left_handed_puts_the_stock_on_the_right(window):
    w = window(ONE, left_handed=True)
    assert w.at(STOCK, 0) > w.at(WASTE) > w.at(HOME, 3)
    w.click(w.at(STOCK, 0), times=3)
    w.click(w.at(WASTE), times=2)
    assert w.played == ["d", "d", "d", "w-f"]


def test_a_notice_that_is_showing_follows_a_change_of_language(window):
    w = window("mcclellan 1")
    w.post(pygame.DROPTEXT, text="mcclellan 1 3-3")
    english = w.notice.text
    w.set(language="de")
    w.frame()
    german = w.notice.text
    w.post(pygame.DROPTEXT, text="mcclellan 1 3-3")
    assert w.notice.text == german != english
