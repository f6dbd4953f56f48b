"""A notice: a few words and buttons on the table, which never block play."""

from collections.abc import Mapping
from typing import NamedTuple

from solitaire.ui.form import BUTTON_HEIGHT, Action, Form
from solitaire.ui.paint import STATUS_HEIGHT

_LIFT = 10


class Notice(NamedTuple):
    title: str
    text: str
    actions: Mapping[str, Action]
    dismiss: Action
    centred: bool = False


def _measure(form: Form, notice: Notice) -> tuple[float, float, float]:
    """The width and height of a notice at the foot of the table, and the width of its text."""
    paint = form.paint
    controls = sum(form.button_width(label) + 8 for label in notice.actions) + 70
    wanted = max(paint.width(notice.text, 13), paint.width(notice.title, 15, True)) + 10
    room = min(770 - controls, wanted)
    return room + controls, 41 + paint.text(notice.text, 13, wrap=room).height / paint.scale, room


def covered_by(form: Form, notice: Notice | None) -> int:
    """How many pixels of the table's foot it hides."""
    return form.paint.px(_measure(form, notice)[1] + _LIFT) if notice and not notice.centred else 0


def draw_notice(form: Form, notice: Notice) -> None:
    (_draw_centred if notice.centred else _draw_at_foot)(form, notice)
    form.origin = 0, 0


def _draw_centred(form: Form, notice: Notice) -> None:
    buttons = sum(form.button_width(label) + 8 for label in notice.actions) - 8
    width, height = max(360, form.paint.width(notice.text) + 48), 160
    form.panel(((form.width - width) / 2, (form.height - height) / 2 + 7, width, height))
    form.label(notice.title, width / 2, 42, 34, form.theme.accent, True, 0.5)
    form.label(notice.text, width / 2, 80, across=0.5)
    form.buttons((width + buttons) / 2, 108, notice.actions)
    form.icon_button("close", width - 34, 6, notice.dismiss)


def _draw_at_foot(form: Form, notice: Notice) -> None:
    width, height, room = _measure(form, notice)
    top = form.height - STATUS_HEIGHT - _LIFT - height
    form.panel(((form.width - width) / 2, top, width, height))
    form.label(notice.title, 16, 19, 15, form.theme.accent, True)
    form.paragraph(notice.text, 16, 30, room, 13)
    form.buttons(width - 42, (height - BUTTON_HEIGHT) / 2, notice.actions)
    form.icon_button("close", width - 36, height / 2 - 14, notice.dismiss)
