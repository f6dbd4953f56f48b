"""Builds the game's window from its parts, and takes them through each frame.

Each part is given only the other parts that it needs, and never the `Window` itself.
"""

import math
from collections.abc import Sequence

import pygame

from solitaire.engine.moves import HOME, Move
from solitaire.play.events import Dealt, Event, Jumped, Played, Refused, Undone, Won
from solitaire.ui.dialogs.base import DialogHost
from solitaire.ui.dialogs.interruptions import UnsavedDialog
from solitaire.ui.dialogs.welcome import WelcomeDialog
from solitaire.ui.modes.base import ModeHost
from solitaire.ui.modes.playing import Playing
from solitaire.ui.panels.failures import FailureNotices
from solitaire.ui.panels.sharing import not_a_record_text
from solitaire.ui.platform import sdl
from solitaire.ui.platform.speaker import Speaker
from solitaire.ui.platform.system_settings import follow_system_locale, refresh_preferences
from solitaire.ui.table.card_table import CardTable
from solitaire.ui.widgets.tree import Focus
from solitaire.ui.window.first_picture import FirstPicture
from solitaire.ui.window.inputs import InputRouter
from solitaire.ui.window.narrator import Narrator
from solitaire.ui.window.scene import Scene
from solitaire.words.language import system_language, use_language

# The sound for each kind of event. That of a move depends on the move.
_SOUNDS = {Undone: "undo", Jumped: "undo", Dealt: "deal", Refused: "refuse", Won: "win"}


def _sound_of(move: Move) -> str:
    if move.uses_stock:
        return "draw"
    return "home" if move.target == HOME else "place"


class Window:
    """The running game. `now` is always a time in seconds, from `time.perf_counter`."""

    def __init__(self, first: FirstPicture, now: float) -> None:
        follow_system_locale()
        refresh_preferences()
        self.running = True
        self.idle_timeout = 0.0  # Seconds that the loop may sleep if no event comes, or infinity.
        self._sleeps_until = -math.inf  # No part changes by itself before this time.
        store, session = first.store, first.session
        self.session, self.screen, self.reader = session, first.screen, first.reader
        self.speaker = Speaker(store.log.note)
        self.modes = modes = ModeHost(Focus())
        self.dialogs = dialogs = DialogHost(session, modes.focus, self._dialog_changed)
        self.table = table = CardTable(session, modes, first.view)
        shared = table.commands()  # The commands that work in every mode.
        shared.bind("quit", self._quit)
        shared.bind("full_screen", self._toggle_full_screen)
        self.playing = Playing(modes, dialogs, shared, table.celebration)
        self.playing.commands.bind("collect", table.actions.send_safe_cards_home)
        self.playing.commands.bind("finish", table.actions.finish)
        self._failures = FailureNotices(store, session.helper.recovery)
        self.scene = Scene(self.screen, table, modes, dialogs, self._failures)
        self._inputs = InputRouter(self.scene, session, self._quit, self._open_drop)
        self._narrator = Narrator(self.reader, self.scene)
        self._language = ""  # The value of the setting that is in force.
        self._due_at = math.inf  # When the state next changes by itself, and the widgets with it.
        for hear in (self._narrator.hear, self._play_sound):
            modes.events.listen(hear)
        modes.enter(self.playing)
        if session.is_first_start:
            dialogs.open(WelcomeDialog(dialogs))
        self._follow_language()
        self.scene.refresh(now)

    def frame(self, now: float) -> None:
        """Handles the waiting events, and brings the picture up to date."""
        events = sdl.take_events()
        # If the events only move the cards that are being dragged, only those are drawn again.
        if now < self._sleeps_until and self._inputs.handle_drag_only(events):
            self.screen.replace_top(self.table.move_dragged_cards())
            self.idle_timeout = self._sleeps_until - now
        else:
            self._whole_frame(events, now)
            self._sleeps_until = now + self.idle_timeout

    def _whole_frame(self, events: Sequence[pygame.event.Event], now: float) -> None:
        """Handles the input, lets each part update itself, and draws the picture.

        Each `update` returns the seconds until that part next changes by itself.
        """
        session, scene = self.session, self.scene
        session.helper.collect()  # After taking the events, or a reply's wake-up could be lost.
        self._tick_clock(now)  # First, so that a winning move stores the time up to this moment.
        if any(event.type == pygame.WINDOWFOCUSGAINED for event in events):
            refresh_preferences()  # The player may have been to the system's settings.
        self._inputs.handle(events, now)
        session.helper.is_paused = self._inputs.is_minimised
        self._narrator.carry_out_requests(now)
        self._follow_language()
        if now >= self._due_at:
            scene.invalidate()
        dialog_seconds = self.dialogs.current.update(now) if self.dialogs.current else math.inf
        seconds = min(dialog_seconds, self.modes.current.update(now), session.update())
        self._due_at = now + seconds
        self._tick_clock(now)
        seconds = min(seconds, scene.update(now))
        self.screen.present(scene.sprites())
        self._inputs.remember_placement()
        seconds = min(seconds, self.speaker.update(now))
        self.idle_timeout = min(seconds, self._narrator.update(self._inputs.has_focus))

    def repaint(self, now: float) -> None:
        """Draws the picture again and reads no input, for when a resize holds up the main loop."""
        self.scene.update(now)
        self.screen.invalidate()
        self.screen.present(self.scene.sprites())

    def stop(self) -> None:
        """Ends the main loop after this frame."""
        self.running = False

    def close(self) -> None:
        """Saves the game, and releases the helper process, the sound device and the window."""
        self.session.save_quietly()
        self.session.helper.close()
        self.speaker.close()
        self.screen.window.destroy()

    def _tick_clock(self, now: float) -> None:
        """The game's clock runs only while its table is showing and the window has the focus."""
        playing = self.modes.current is self.playing and not self.dialogs.current
        self.session.tick(now, playing and self._inputs.has_focus)

    def _follow_language(self) -> None:
        """Switches the language if its setting has changed."""
        wanted = self.session.settings.language
        if wanted != self._language:
            self._language = wanted
            use_language(system_language() if wanted == "system" else wanted)
            self.scene.status.clear_remark()

    def _play_sound(self, event: Event) -> None:
        sound = _SOUNDS.get(type(event))
        if isinstance(event, Played):
            sound = _sound_of(event.step[0])
        if sound and self.session.settings.sound:
            self.speaker.play(sound)

    def _dialog_changed(self) -> None:
        """Called when a dialog opens or closes. Any drag ends, and the game is saved.

        If it has closed and the cards cannot be played, the focus goes where the mode first put it.
        """
        self.table.interrupt()
        self.playing.set_game_aside()
        mode, focus = self.modes.current, self.modes.focus
        if self.dialogs.current is None and mode.playable is None:
            focus.move(mode.first_focus, focus.visible)

    def _toggle_full_screen(self) -> None:
        self.session.change_settings(full_screen=not self.session.settings.full_screen)

    def _open_drop(self, files: list[str], text: str) -> None:
        """Opens the game record that was dropped on the window. Anything else changes nothing.

        The notice that says so is hidden while a dialog or a panel is open, so then the status
        line says it.
        """
        if self.playing.sharing.open_drop(files, text):
            self.dialogs.close()
        elif self.dialogs.current or self.modes.current is not self.playing:
            self.modes.events.say(not_a_record_text())

    def _quit(self) -> None:
        """Stops, but asks first if changes cannot be saved. While it asks, Quit stops at once."""
        asked = isinstance(self.dialogs.current, UnsavedDialog)
        if self._failures.is_failing_to_save and self._failures.has_unsaved_changes and not asked:
            self.dialogs.open(UnsavedDialog(self.dialogs, self._failures, self.stop))
        else:
            self.stop()
