"""Puts the window's parts together, and takes them through a frame. No part is given the whole."""

import sys
from collections.abc import Callable

from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.helper.client import Helper
from solitaire.play.events import Event
from solitaire.play.review.backlog import Backlog
from solitaire.play.session import Session
from solitaire.storage.store import Store
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import Dialogs
from solitaire.ui.dialogs.opener import Opener
from solitaire.ui.frame_time import FrameTime
from solitaire.ui.panels.endings import Endings
from solitaire.ui.panels.hints import Hints
from solitaire.ui.panels.look_through import LookThrough
from solitaire.ui.panels.notice_board import NoticeBoard, Panel
from solitaire.ui.panels.peeking import Peeking
from solitaire.ui.panels.sharing import Sharing
from solitaire.ui.panels.status_line import StatusLine
from solitaire.ui.panels.tips import Tips
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.panels.victory import Victory
from solitaire.ui.platform import sdl
from solitaire.ui.platform.placement import Placement
from solitaire.ui.platform.reader import Reader
from solitaire.ui.platform.screen import Screen
from solitaire.ui.platform.speaker import Speaker
from solitaire.ui.table.card_table import CardTable
from solitaire.ui.widgets import svg
from solitaire.ui.widgets.tree import Focus
from solitaire.ui.window.attention import Attention
from solitaire.ui.window.game_commands import bind_game_commands
from solitaire.ui.window.inputs import Drop, Inputs
from solitaire.ui.window.keyboard import Keyboard
from solitaire.ui.window.narrator import Narrator
from solitaire.ui.window.pointer import Pointer
from solitaire.ui.window.scene import Scene
from solitaire.ui.window.sounds import sound_of
from solitaire.words.language import system_language, use_language

_LONGEST_SLEEP = 0.5 if sys.platform == "win32" else 5.0  # There, Ctrl+C does not end a sleep.
_BUSY_SLEEP = 0.1


class Window:
    def __init__(self, store: Store, opening: Record | Variant | None, now: float) -> None:
        self.running = True
        self.time, self.focus = FrameTime(now), Focus()
        self.session = session = Session(store, opening)
        self._language = ""
        self._follow_language()
        self.screen = Screen(session.settings, svg.asset("icon", (64, 64)))
        self.helper, self.speaker = Helper(sdl.wake, store.log.note), Speaker(store.log.note)
        self.reader = Reader(self.screen.window, store.log.note)
        self.table = CardTable(session, self.time)
        self.commands = Commands(self.table.interrupt)
        self.dialogs = Dialogs(self.focus, self._dialog_changed)
        self._backlog = Backlog(self.helper, store.games)
        self._make_panels(store)
        self._make_inputs()
        bind_game_commands(self.commands, session, self.table)
        self.commands.bind("quit", self._quit)
        self._dialog_changes_in: float | None = None
        self._shown_second, self._frames, self._busy = 0, 0, False
        self._just_settled = False
        self._settings = session.settings  # Those with which the tree was last built.
        if session.is_first_start:
            self._opener.welcome()
        if sys.platform != "linux":
            self.reader.attach()
        self.screen.set_title(self.scene.tree.root.label)
        self.screen.show(session.settings)

    def _make_panels(self, store: Store) -> None:
        session, commands, helper, time = self.session, self.commands, self.helper, self.time
        self._opener = Opener(
            self.dialogs, session, commands, self.table.board, helper, self._backlog, time
        )
        self.hints = Hints(session, commands, helper, time)
        self.peeking = Peeking(session, commands, helper, time)
        self._trouble = Trouble(store, helper.recovery)
        self._sharing = Sharing(session, commands)
        self.endings = Endings(session, commands, self._opener.review)
        self._victory = Victory(session, commands, helper, self._sharing.copy)
        self.status = StatusLine(session, self.hints, self.peeking, self._trouble)
        panels: list[Panel] = [Tips(session), self.endings, self._victory, self.hints]
        panels += [LookThrough(session, commands), self.peeking, self._sharing]
        sources = [*(panel.notices for panel in panels), self._trouble.notices, self.status.notices]
        self.notices = NoticeBoard(sources, session.events, self.focus)
        for hear in (*(panel.hear for panel in panels), self._backlog.hear):
            session.events.listen(self._unless_exhibit(hear))
        session.events.listen(self.status.hear)

    def _make_inputs(self) -> None:
        session, table, dialogs, commands = self.session, self.table, self.dialogs, self.commands
        self.scene = scene = Scene(
            self.screen, session, table, dialogs, commands, self.notices, self.status, self.time
        )
        attention = Attention(session, table, self.peeking, self.notices, self.status)
        pointer = Pointer(scene, table, dialogs, commands, attention, self.time)
        keyboard = Keyboard(scene, table, dialogs, commands, attention)
        self._placement = Placement()
        self._inputs = Inputs(
            self.screen,
            self._placement,
            pointer,
            keyboard,
            scene.invalidate,
            self._quit,
            session.save_quietly,
        )
        self._narrator = Narrator(self.reader, scene, table, self.focus)
        session.events.listen(self._narrator.hear)
        session.events.listen(self._hear)

    def _unless_exhibit(self, hear: Callable[[Event], object]) -> Callable[[Event], object]:
        """What happens in a review does not happen to the player's game."""
        return lambda event: None if self.table.board.exhibit else hear(event)

    def _hear(self, event: Event) -> None:
        self.scene.invalidate()
        if self.session.settings.sound and (sound := sound_of(event)):
            self.speaker.play(sound)

    def _dialog_changed(self) -> None:
        self.table.interrupt()
        self.peeking.stop()
        self.session.save_quietly()

    def _quit(self) -> None:
        asked = self.dialogs.current is not None and self.dialogs.current.id == "unsaved"
        if self._trouble.not_saving and self._trouble.moves_unsaved and not asked:
            self._opener.unsaved(self._trouble, self.stop)
        else:
            self.stop()

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self.session.save_quietly()
        self.helper.close()
        self.speaker.close()
        self.screen.window.destroy()

    def frame(self, now: float) -> None:
        self.time.now = now
        self._tick_clock()  # First, so that a winning move stores the time up to this moment.
        self.helper.collect()
        self._open_drop(self._inputs.handle(sdl.take_events()))
        self._narrator.take_requests()
        self._advance()
        self._tick_clock()
        self._draw()
        self._narrator.publish(self._inputs.focused)
        if not (self.scene.resizing or self.session.settings.full_screen):
            self.session.change_settings(**self._placement.changes(self.screen.window))
        self._frames += 1
        if self._frames > 1:  # The first picture does not wait for it.
            self.reader.attach()

    def _draw(self) -> None:
        """Input, events and news from other threads make the tree stale, as do these causes."""
        was_busy, self._busy = self._busy, self._changes_by_itself
        held = self.table.dragging or self.table.moving
        resized = self.screen.size != self.scene.window.size
        changed = resized or self.session.settings is not self._settings
        if changed or ((was_busy or self._busy) and not held):
            self._settings = self.session.settings
            self.scene.invalidate()
        if (second := int(self.session.game.clock.seconds)) != self._shown_second:
            self._shown_second = second
            self.scene.refresh_status()
        was_moving = self.table.moving
        self.screen.present(self.scene.sprites())
        self._just_settled = was_moving and not self.table.moving
        self.screen.set_title(self.scene.tree.root.label)
        self._busy |= self._changes_by_itself  # A check may have begun in this frame.

    @property
    def _changes_by_itself(self) -> bool:
        waiting = self.helper.busy or self.peeking.task or self.session.loss.busy
        return bool(waiting or self.dialogs.current or self.scene.resizing or self.table.moving)

    def _open_drop(self, drop: Drop) -> None:
        if drop.files or drop.lines:
            self.table.interrupt()
            self.dialogs.close()
        if drop.files:
            self._sharing.open_files(drop.files)
        elif drop.lines:
            self._sharing.open_text("\n".join(drop.lines))

    def _advance(self) -> None:
        """All that goes on by itself. The helper serves the first of these that wants it."""
        dialog = self.dialogs.current
        self._follow_language()
        if not self.table.board.exhibit:
            self.session.update(self.time.now)
        self._dialog_changes_in = dialog.advance() if dialog else None
        if not self.table.board.exhibit:
            self.peeking.advance()
            self.hints.advance()
            self._victory.advance()
            if self.session.settings.indicator:
                self.peeking.indicate()
        self._backlog.update(self.time.now)
        self.helper.update()

    def _follow_language(self) -> None:
        wanted = self.session.settings.language
        if wanted != self._language:
            self._language = wanted
            use_language(
                system_language(sdl.preferred_languages()) if wanted == "system" else wanted
            )

    def _tick_clock(self) -> None:
        self.session.tick(self.time.now, self._inputs.focused and not self.dialogs.current)

    def idle_timeout(self) -> float:
        """How long the loop may sleep if no event comes."""
        if self.table.moving or self.session.loss.busy or self._just_settled or self._frames < 2:
            return 0
        clock = self.session.game.clock
        waits = [_LONGEST_SLEEP, self.scene.seconds_to_change() + 0.002]
        if self.helper.busy or self.peeking.task or self.reader.starting:
            waits.append(_BUSY_SLEEP / 2 if self.peeking.task else _BUSY_SLEEP)
        if self._dialog_changes_in is not None:
            waits.append(self._dialog_changes_in)
        waits.append(clock.next_second_in + 0.002)
        return min(waits)
