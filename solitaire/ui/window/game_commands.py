"""The commands that go straight to the games, the cards or the settings."""

from collections.abc import Callable

from solitaire.engine.moves import HOME, STOCK
from solitaire.engine.position import Position
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.table.card_table import CardTable
from solitaire.words import table as words
from solitaire.words.language import _


def bind_game_commands(commands: Commands, session: Session, table: CardTable) -> None:
    def switch_label() -> str:
        return _("Switch to {game}", game=session.next_variant.title)

    def mute() -> None:
        session.change_settings(sound=not session.settings.sound)
        session.events.say(_("Sound is on") if session.settings.sound else _("Sound is off"))

    def toggle_full_screen() -> None:
        session.change_settings(full_screen=not session.settings.full_screen)

    def pile_reading(position: Position) -> str:
        place = table.keys.cursor.place if table.keys.cursor else 0
        if place == HOME:
            return words.foundations_reading(position)
        return (
            words.stock_reading(position) if place == STOCK else words.pile_reading(position, place)
        )

    def bind_reading(name: str, reading: Callable[[Position], str]) -> None:
        commands.bind(name, lambda: session.events.say(reading(table.board.position)))

    commands.bind("restart", session.restart)
    commands.bind("undo", session.undo, lambda: session.can_undo)
    commands.bind("redo", session.redo, lambda: session.can_redo)
    commands.bind("switch", lambda: session.switch_to(session.next_variant), label=switch_label)
    commands.bind("take_back", session.take_back, lambda: session.can_take_back)
    commands.bind("draw", table.actions.draw)
    commands.bind("collect", table.actions.send_safe_cards_home)
    commands.bind("finish", table.actions.finish)
    commands.bind("mute", mute)
    commands.bind("full_screen", toggle_full_screen)
    bind_reading("read_pile", pile_reading)
    bind_reading("read_tops", words.tops_reading)
    bind_reading("read_foundations", words.foundations_reading)
    bind_reading("read_moves", words.moves_reading)
    table.actions.look_through = lambda: None if table.board.exhibit else commands.run("look")
