"""All that is in the window: it follows the session, and says what to draw."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.play.game import Game, Step
from solitaire.play.session import Session
from solitaire.ui import celebration, chrome, cursor
from solitaire.ui.coaching import Coaching
from solitaire.ui.commands import COMMANDS
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.form import Action, Form
from solitaire.ui.geometry import Box, Point
from solitaire.ui.gestures import State
from solitaire.ui.hands import Hands
from solitaire.ui.layout import Spot
from solitaire.ui.notice import covered_by, draw_notice
from solitaire.ui.notices import Notices
from solitaire.ui.paint import STATUS_HEIGHT, TOOLBAR_HEIGHT, Paint, scale_for
from solitaire.ui.screen import Screen, Sprite
from solitaire.ui.sound import Sounds
from solitaire.ui.table import Table, ends_of
from solitaire.ui.theme import THEMES

_RESIZE_SETTLES = 0.15
_TOOLTIP_WAITS = 0.5
_LONGEST_SLEEP = 5.0


class Shell:
    session: Session
    hands: Hands
    coaching: Coaching

    def __init__(self, session: Session, screen: Screen, now: float) -> None:
        self.session, self.screen, self.now = session, screen, now
        self.running, self.focused = True, True
        self.status = ""
        self.dialog: Dialog | None = None
        self.pointer: Point | None = None
        self.pointer_moved_at = now
        self.notice_focus: Hashable = None
        self.table, self.sounds = Table(), Sounds()
        self.hands, self.notices, self.coaching = Hands(self), Notices(self), Coaching(self)
        self.paint = Paint(THEMES[session.settings.theme], 1)
        self._size, self._resized_at = screen.size, -math.inf
        self._shown: tuple[Game, int, Position] | None = None
        self._celebrating_since: float | None = None
        self.follow()

    # What commands and dialogs ask for

    def run(self, name: str) -> None:
        self.interrupt()
        if COMMANDS[name].enabled(self):
            COMMANDS[name].run(self)

    def actions(self, commands: dict[str, str]) -> dict[str, Action]:
        """A notice's buttons, from each label to the name of its command."""
        return {label: partial(self.run, name) for label, name in commands.items()}

    def interrupt(self) -> None:
        """Anything unexpected ends a drag before it happens."""
        self.hands.gestures.cancel()
        self._celebrating_since = None

    def table_touched(self) -> None:
        self.status, self._celebrating_since = "", None

    def open(self, dialog: Callable[..., Dialog], *arguments: Any) -> None:
        self.dialog = dialog(self, *arguments)
        self.session.save()

    def close_dialog(self) -> None:
        self.dialog = None

    def say(self, message: str) -> None:
        self.status = message

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self._sound("refuse")

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.coaching.coach.close()
        self.sounds.close()

    # Following the state

    @property
    def shown_game(self) -> Game:
        return self.dialog.game if self.dialog and self.dialog.game else self.session.game

    @property
    def resizing(self) -> bool:
        return self.now - self._resized_at < _RESIZE_SETTLES

    def follow(self) -> None:
        """Brings the layout and the cards' targets up to date. Runs after every input."""
        self._arrange()
        self.coaching.follow()
        game, gestures = self.shown_game, self.hands.gestures
        delays, ticket = None, 0
        if self._shown is None or self._shown[0] is not game or self._shown[2] is not game.position:
            ticket = self.session.store.writer.requested
            delays = self._react(game, ticket)
            self._shown = game, game.cursor, game.position
        if self.hands.cursor:
            self.hands.cursor = cursor.settled(self.session.position, self.hands.cursor)
        notice = None if self.dialog else self.notices.current()
        self.table.layout.covered = covered_by(Form(self.paint, self._size, None, None), notice)
        dragging = gestures.state is State.DRAGGING
        drag = (gestures.held, gestures.shift) if dragging and gestures.held else None
        if self.table.will_jump:  # No flight can wait for the save, so the frame does.
            self.session.store.writer.flush()
        self.table.show(game.position, self.now, self._pointed(), drag, delays, ticket)
        playing = self.session.game.started and not self.session.position.won
        self.session.game.clock.tick(self.now, playing and self.focused and not self.dialog)
        self.screen.set_title(game.title)

    def _arrange(self) -> None:
        settings = self.session.settings
        self.screen.set_full_screen(settings.full_screen)
        size = self.screen.size
        if size != self._size:
            self._size, self._resized_at = size, self.now
            self.hands.gestures.cancel()
            self.screen.invalidate()
        look = THEMES[settings.theme], scale_for(size, self.screen.density)
        if look != (self.paint.theme, self.paint.scale):
            self.paint = Paint(*look)
        self.hands.gestures.slack = self.paint.px(5)
        top = self.paint.px(TOOLBAR_HEIGHT)
        bottom = self.paint.px(STATUS_HEIGHT + (self.dialog.footer if self.dialog else 0))
        area = Box(0, top, size[0], size[1] - top - bottom)
        self.table.arrange(size, area, self.shown_game.variant, settings, self.resizing)

    def _react(self, game: Game, ticket: int) -> dict[Card, float] | None:
        """The position has changed. Returns how long each card waits before it sets off."""
        self.interrupt()
        self.status, self.notice_focus = "", None
        before = self._shown
        if before is None or before[0] is not game:
            if game.steps or (before and game is not self.session.game):
                self.table.skip_motion()
            else:
                self.table.deal(game.position, self.now, ticket)
                if before:
                    self._sound("deal")
            if before and game is self.session.game and self.session.undo_takes_back:
                self.say("Undo returns to the game before")
            return None
        if game.cursor != before[1] + 1:
            self._sound("draw")
            return None
        step = game.steps[game.cursor - 1]
        if game.position.won and game is self.session.game:
            self._sound("win")
            self._celebrating_since = math.inf if self.table.motion.seconds else None
        else:
            self._sound(
                "home" if step[0].target == HOME else "draw" if STOCK in step[0][:2] else "place"
            )
        return _delays(game.positions[game.cursor - 1], step)

    def _sound(self, name: str) -> None:
        if self.session.settings.sound:
            self.sounds.play(name)

    def _pointed(self) -> Spot | None:
        """The card that has the player's attention; a tight pile fans out around it."""
        gestures = self.hands.gestures
        if self.dialog and not self.dialog.game:
            return None
        if gestures.state in (State.PRESSED, State.DRAGGING):
            return gestures.held
        if self.hands.cursor and not self.dialog:
            return self.hands.cursor
        position, arrows = self.shown_game.position, self.coaching.arrows
        spot = self.table.layout.spot_at(position, self.pointer) if self.pointer else None
        return spot or (ends_of(position, arrows[-1].move)[0] if arrows else None)

    def advance(self) -> None:
        """One frame's worth of everything that goes on by itself."""
        if self.dialog:
            self.dialog.advance()
        self.coaching.advance()
        self.notices.advance()
        self.follow()
        self.table.motion.advance(self.now, self.session.store.writer.done)
        if self._celebrating_since == math.inf and not self.table.motion.moving:
            self._celebrating_since = self.now
        elif self._celebrating_since and self.now - self._celebrating_since > celebration.SECONDS:
            self._celebrating_since = None

    def patience(self) -> float:
        """How long the loop may sleep if no event comes."""
        if self.table.motion.moving or self._celebrating_since or self.notices.watch.busy:
            return 0
        waits = [_LONGEST_SLEEP]
        writer, clock = self.session.store.writer, self.session.game.clock
        if self.resizing or writer.done < writer.requested or self.session.store.notices:
            waits.append(0.04)
        if self.coaching.busy or (self.dialog and self.dialog.busy):
            waits.append(0.04)
        if clock.running and self.session.settings.show_clock:
            waits.append(1.002 - clock.seconds % 1)
        if (tooltip := self.pointer_moved_at + _TOOLTIP_WAITS - self.now) > 0:
            waits.append(tooltip + 0.002)
        return min(waits)

    # Drawing

    def form(self) -> Form:
        """The controls that take input: the dialog's, or else the toolbar's and the notice's."""
        if self.dialog:
            form = Form(self.paint, self._size, self.pointer, self.dialog.focus)
            self.dialog.build(form)
            return form
        dragging = self.hands.gestures.state is State.DRAGGING
        form = self._bars(None if dragging else self.pointer)
        if not dragging and (notice := self.notices.current()):
            draw_notice(form, notice)
        hovered = form.control_at(form.pointer)
        if hovered and hovered.tip and self.now - self.pointer_moved_at >= _TOOLTIP_WAITS:
            chrome.tooltip(form, hovered)
        return form

    def _bars(self, pointer: Point | None) -> Form:
        form = Form(self.paint, self._size, pointer, self.notice_focus)
        chrome.toolbar(form, self)
        chrome.status_line(form, self)
        return form

    def sprites(self) -> list[Sprite]:
        self.paint.next_frame()
        table, dialog = self.table, self.dialog
        sprites = table.cloth() + table.places(self.paint)
        bars = self._bars(None).sprites if dialog else []
        controls = self.form().sprites
        if self._celebrating_since and self._celebrating_since <= self.now:
            sprites = table.cloth() + celebration.celebration(
                table, self.paint, self.now - self._celebrating_since
            )
        elif dialog:
            sprites = table.cloth() if dialog.hides_cards else sprites + table.cards(())
        else:
            arrows = () if self.hands.gestures.state is State.DRAGGING else self.coaching.arrows
            pointed = None if arrows else self._pointed()
            marks = table.arrow_marks(arrows) + self.hands.marks(pointed, self.paint.theme)
            sprites += table.cards(marks) + table.arrows(arrows)
            if self.hands.cursor:
                sprites += table.cursor(self.hands.cursor, self.paint)
        return sprites + bars + controls + table.carried()


def _delays(position: Position, step: Step) -> dict[Card, float]:
    """Automatic moves follow one another, and hurry when there are many."""
    pace, delays = min(0.6, 16 / len(step)), {}
    for number, move in enumerate(step):
        delays.update(dict.fromkeys(position.lifted(move), number * pace))
        position = apply(position, move)
    return delays
