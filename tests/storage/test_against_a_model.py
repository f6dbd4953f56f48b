"""Random play against simple models: of what must be stored, and of each game's account.

SOLITAIRE_MODEL_RUNS=200 makes it a long run.
"""

import math
import os
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from solitaire import VARIANTS, legal_moves, solve
from solitaire.engine.record import Record
from solitaire.play import dealer
from solitaire.play.endings import finishing_moves
from solitaire.play.help import Help
from solitaire.play.session import Session
from solitaire.storage import catalogue
from solitaire.storage.store import Store
from tests import hazards
from tests.cases import CORNELIUS, MCCLELLAN, game_over, sql, stuck_record, won_record
from tests.desktop import wait_until

runs = pytest.mark.parametrize("seed", range(int(os.environ.get("SOLITAIRE_MODEL_RUNS", "12"))))


def start(home):
    store = Store(home)
    copy = Session(store, None)
    copy.store = store
    copy.helper.update = lambda: math.inf  # No review of an ended game is needed here.
    return copy


class World:
    """Every deal has a seed of its own, so the model knows a game by its seed."""

    def __init__(self, home, chance):
        self.home, self.chance, self.hazard = home, chance, ExitStack()
        self.lines = {}  # By seed and by the copy that played it: the steps that must be stored.
        self.players = defaultdict(set)  # By seed, every copy that has played it.
        self.help, self.left = {}, set()
        self.next_seed, self.copies = 0, []
        self.copies.append(start(home))
        for variant in VARIANTS.values():
            self.deal(self.copies[0], variant)
        self.calm()
        self.copies.append(start(home))

    def deal(self, copy, variant=None):
        variant = variant or copy.game.variant
        if displaced := copy.games.current(variant):
            self.left.add(displaced.seed)
        self.next_seed += 1
        copy.new_deal(variant, 10**10 + self.next_seed)

    def play(self, copy):
        game, before = copy.game, copy.game.saved().steps
        if moves := legal_moves(copy.position):
            copy.play(self.chance.choice(moves))
        if game.saved().steps != before:
            # This copy's new line takes the place of the line that it went on from.
            for key in [
                key for key, steps in self.lines.items() if (key[0], steps) == (game.seed, before)
            ]:
                del self.lines[key]
            self.lines[game.seed, copy] = game.saved().steps
            self.players[game.seed].add(copy)

    def undo(self, copy):
        if copy.game.cursor:
            copy.undo()

    def switch(self, copy):
        if copy.games.current(copy.next_variant):
            copy.switch_to(copy.next_variant)

    def hint(self, copy):
        copy.note_help("hint")
        self.help[copy.game.seed] = copy

    def restart(self, copy):
        self.calm()
        self.play(copy)
        copy.save_quietly()
        copy.store.close()
        again = self.copies[self.copies.index(copy)] = start(self.home)
        assert again.game.record() == copy.game.record()

    def endanger(self, copy):
        self.calm()
        hazard = self.chance.choice(
            (hazards.locked, hazards.being_read, hazards.full_disk, hazards.read_only)
        )
        self.hazard.enter_context(hazard(self.home))

    def replace(self, copy):
        self.calm()
        hazards.replace_with_a_copy(self.home)

    def remove(self, copy):
        """What only an ended program knew is gone with the file."""
        self.calm()
        (self.home / "games.sqlite").unlink()
        self.lines = {key: steps for key, steps in self.lines.items() if key[1] in self.copies}
        self.help = {seed: giver for seed, giver in self.help.items() if giver in self.copies}
        for each in self.copies:
            wait_until(each.store.flush)

    def calm(self, copy=None):
        """Clears the hazard. With no further move, everything must then be stored."""
        self.hazard.close()
        wait_until(lambda: not any(each.store.games.unsaved for each in self.copies))
        for each in self.copies:
            wait_until(each.store.flush)
            assert not each.store.damage
        rows = sql(self.home, "SELECT CAST(seed AS INTEGER), steps, result, help FROM games")
        for (seed, _), steps in self.lines.items():  # Another copy may have gone on from there.
            assert any(row[0] == seed and f"{row[1]};".startswith(f"{steps};") for row in rows)
        for seed, steps, result, _ in rows:
            assert result != "lost" or seed in self.left
            assert not steps or sum(row[0] == seed for row in rows) <= len(self.players[seed])
            assert seed not in self.help or any(row[0] == seed and row[3] for row in rows)


@runs
def test_what_was_played_is_on_the_disk_once_the_trouble_has_gone(home, seed):
    chance = Random(seed)
    world = World(home, chance)
    acts = [world.play] * 9 + [world.undo, world.switch, world.deal] * 2 + [world.hint, world.calm]
    acts += [world.restart, world.endanger, world.endanger, world.replace, world.remove]
    try:
        for _ in range(90):
            chance.choice(acts)(chance.choice(world.copies))
        world.calm()
        assert not (home / "errors.log").exists()
    finally:
        world.hazard.close()
        for copy in world.copies:
            copy.store.close()


@cache
def known_lines():
    """Whole games of a few deals, so that deals recur and games end. One is a dead end."""
    wins = [Record(MCCLELLAN, n, solve(Record(MCCLELLAN, n).position()).moves) for n in (3, 5, 6)]
    return [*wins, won_record(CORNELIUS), stuck_record(MCCLELLAN)]


def daily_seed(variant, day):
    return (3, 5)[day % 2] if variant == MCCLELLAN else 10**6 + day


@dataclass(eq=False)
class Story:
    """What the player did in one game, and so what its account must be."""

    id: str
    deal: tuple
    day: int
    head_start: bool
    replaced: "Story | None"
    result: str = "fresh"
    helped: bool = False  # At its win.
    last_move: int = 0
    line: tuple = ()
    winning_line: tuple = ()


class Player:
    """One copy of the program. The model takes only ids and positions from the real games."""

    def __init__(self, home, chance):
        self.home, self.chance, self.hazard = home, chance, ExitStack()
        self.stories, self.current, self.latest_of_day = [], {}, {}
        self.helped_deals, self.moves = set(), 0
        self.now, self.today = 1.8e9, 740_000
        self.session = start(home)
        self.story = None
        self.begun(self.session.game.day)

    def check(self):
        session, story = self.session, self.story
        session.store.flush()
        while session.update() == 0:
            pass
        assert session.game.id == story.id
        story.line = session.game.record_with_undone_moves().moves
        if story.result == "open" and (session.position.won or game_over(session.position)):
            story.result = "lost"
        assert session.game.account[:2] == (story.result, self.helped(story))
        assert session.game.day == story.day
        for variant in VARIANTS.values():
            ended = [
                s for s in self.stories if s.deal[0] == variant and s.result in ("won", "lost")
            ]
            ended.sort(key=lambda s: s.last_move)
            pending = session.store.games.ask(lambda games, v=variant: games.accounts(v.key))
            wait_until(lambda pending=pending: pending.done)
            stored = [(a.result, a.won and a.helped, a.day) for a in pending.answer]
            assert stored == [(s.result, s.helped, s.day) for s in ended]
            pending = session.past.page(variant, 0, 999)
            wait_until(lambda pending=pending: pending.done)
            listed = [game.id for game, _account in pending.answer if game.result != "open"]
            assert listed == [s.id for s in reversed(ended)]

    def helped(self, story):
        if story.result == "won":
            return story.helped
        return story.head_start or story.deal in self.helped_deals

    def win(self, story, line):
        story.helped, story.result, story.winning_line = self.helped(story), "won", line

    def leaving(self, variant, for_story=None):
        """Call it before the act that replaces that variant's game."""
        story, game = self.current.get(variant), self.session.games.current(variant)
        if story and story is not for_story and story.result == "open":
            if rest := finishing_moves(game.position):
                story.line = game.record().moves + rest
                self.win(story, story.line)
            else:
                story.result = "lost"

    def seated(self, story):
        self.story = self.current[story.deal[0]] = story
        self.latest_of_day[story.deal[0], story.day] = story

    def begun(self, day=None, head_start=False):
        game = self.session.game
        assert game.id not in [story.id for story in self.stories]
        if day is None:
            earlier = max((s.day for s in self.stories if s.deal == game.deal), default=0)
            day = self.today if daily_seed(game.variant, self.today) == game.seed else earlier
        replaced = self.current.get(game.variant)
        self.stories.append(Story(game.id, game.deal, day, head_start, replaced))
        self.seated(self.stories[-1])

    def taken_up(self, story):
        displaced = self.current[story.deal[0]]
        if displaced is not story and displaced.result != "fresh":
            story.replaced = displaced
        self.seated(story)
        self.reopened()

    def reopened(self):
        if self.story.result == "lost":
            self.story.result = "open"

    def way_on(self):
        """The rest of a known line, if the game is on one."""
        record = self.session.game.record()
        for known in known_lines():
            if known._replace(moves=known.moves[: len(record.moves)]) == record:
                return known.moves[len(record.moves) :]
        return ()

    def stored_game(self, story):
        pending = self.session.store.games.load(story.id)
        wait_until(lambda: pending.done)
        return self.session.games.restore(pending.answer)

    # What the player can do

    def play(self):
        step = self.way_on()[: self.chance.choice((1, 20, 999))]
        step = step or tuple(legal_moves(self.session.position)[-1:])
        if step:
            self.session.play_all(step)
            if self.story.result != "won":
                self.moves += 1
                self.story.result, self.story.last_move = "open", self.moves
                if self.session.position.won:
                    self.win(self.story, self.session.game.record().moves)

    def show_me(self):
        self.session.note_help(Help.SOLUTION)
        self.helped_deals.add(self.story.deal)

    def hint(self):
        self.session.note_help(Help.HINT)
        self.helped_deals.add(self.story.deal)

    def undo(self):
        if self.session.game.cursor:
            self.session.undo()
            self.reopened()

    def deal(self):
        known = self.chance.choice(known_lines())
        self.leaving(known.variant)
        self.session.new_deal(known.variant, known.seed)
        self.begun()

    def restart_deal(self):
        self.leaving(self.story.deal[0])
        self.session.restart()
        self.begun(self.story.day or None)

    def deal_of_a_day(self):
        day = self.today - self.chance.randrange(3)
        story = self.latest_of_day.get((MCCLELLAN, day))
        story = story if story and story.result != "won" else None
        self.leaving(MCCLELLAN, story)
        self.session.play_day(MCCLELLAN, day)
        self.taken_up(story) if story else self.begun(day)

    def paste(self):
        known = self.chance.choice([*known_lines(), self.session.game.record()])
        record = known._replace(moves=known.moves[: self.chance.choice((2, 30, 999))])
        deal, count = (record.variant, record.seed), len(record.moves)
        current = self.session.games.current(record.variant)
        if count and current and current.record() == record:
            self.session.open_record(record)
            self.taken_up(self.current[record.variant])
            return
        self.leaving(record.variant)
        lines = [m for s in self.stories if s.deal == deal for m in (s.line, s.winning_line)]
        if count and not any(line[:count] == record.moves for line in lines):
            self.helped_deals.add(deal)
        self.session.open_record(record)
        self.begun(head_start=count > 0)

    def review(self):
        story = self.chance.choice(self.stories[1:][-4:] or self.stories)
        game = self.stored_game(story)
        self.session.note_help(Help.REVIEW, game)
        if story.result != "won":
            self.helped_deals.add(story.deal)
        judged = game.as_reviewed().record().moves
        if judged and self.chance.random() < 0.6:
            moves = judged[: self.chance.randrange(len(judged))]
            going_on = story.result in ("fresh", "open") or story in self.current.values()
            going_on = going_on and story.line[: len(moves)] == moves
            self.leaving(game.variant, story if going_on else None)
            self.session.play_from(game, moves)
            assert self.session.game.record().moves == moves
            if going_on:
                self.taken_up(story)
            else:
                self.begun(story.day or None, head_start=bool(moves))

    def take_back_deal(self):
        if earlier := self.story.replaced:
            self.leaving(earlier.deal[0])
            self.session.take_back_deal()
            self.taken_up(earlier)

    def quit_and_start(self):
        if not self.session.position.won:  # That would start with a random deal.
            self.hazard.close()
            self.session.store.close()
            self.session = start(self.home)

    def change_the_clock(self):
        days = self.chance.choice((-400, -1, 1))
        self.now, self.today = self.now + days * 86_400, self.today + days

    def fill_the_disk(self):
        self.hazard.enter_context(hazards.full_disk(self.home))


@runs
def test_a_games_account_follows_from_what_the_player_did_and_saw(home, monkeypatch, seed):
    chance = Random(seed)
    monkeypatch.setattr(
        catalogue, "daily_seeds", lambda of, days: [daily_seed(of, d) for d in days]
    )
    p = Player(home, chance)
    monkeypatch.setattr(time, "time", lambda: p.now)
    monkeypatch.setattr(dealer, "today", lambda: p.today)
    acts = [p.play] * 16 + [p.deal, p.deal_of_a_day, p.undo, p.take_back_deal, p.quit_and_start] * 3
    acts += [p.paste, p.review, p.change_the_clock] * 2
    acts += [p.show_me, p.hint, p.restart_deal, p.fill_the_disk]
    try:
        for _ in range(70):
            chance.choice(acts)()
            p.check()
        assert not (home / "errors.log").exists()
    finally:
        p.hazard.close()
        p.session.store.close()
