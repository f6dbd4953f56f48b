"""A notice: a few words and buttons on the table, which never block play."""

from collections.abc import Mapping
from typing import NamedTuple

from solitaire.ui.form import BUTTON_HEIGHT, Action, Form
from solitaire.ui.paint import STATUS_HEIGHT


class Notice(NamedTuple):
    title: str
    text: str
    actions: Mapping[str, Action]
    dismiss: Action
    centred: bool = False


def draw_notice(form: Form, notice: Notice) -> None:
    theme = form.theme
    buttons = sum(form.button_width(label) + 8 for label in notice.actions)
    if notice.centred:
        width, height = max(360, form.paint.width(notice.text) + 48), 160.0
        form.panel(((form.width - width) / 2, (form.height - height) / 2 + 7, width, height))
        form.label(notice.title, width / 2, 42, 34, theme.accent, True, 0.5)
        form.label(notice.text, width / 2, 80, across=0.5)
        form.buttons((width + buttons - 8) / 2, 108, notice.actions)
        form.icon_button("close", width - 34, 6, notice.dismiss)
    else:
        width = min(
            770,
            buttons
            + 76
            + max(
                260, form.paint.width(notice.text, 13) + 4, form.paint.width(notice.title, 15, True)
            ),
        )
        room = width - buttons - 70
        height = 41 + form.paint.text(notice.text, 13, wrap=room).height / form.paint.scale
        top = form.height - STATUS_HEIGHT - 10 - height
        form.panel(((form.width - width) / 2, top, width, height))
        form.label(notice.title, 16, 19, 15, theme.accent, True)
        form.paragraph(notice.text, 16, 30, room, 13)
        form.buttons(width - 42, (height - BUTTON_HEIGHT) / 2, notice.actions)
        form.icon_button("close", width - 36, height / 2 - 14, notice.dismiss)
    form.origin = 0, 0
