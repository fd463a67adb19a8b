"""The conversation with the player: the menu, then one game after another."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from wordworks.kinds.wordle.rules import GIVE_UP, Game, Refusal, step, submit
from wordworks.kinds.wordle.terminal import views
from wordworks.kinds.wordle.terminal.keyboard import Keyboard
from wordworks.kinds.wordle.terminal.puzzles import Dealer, Puzzle
from wordworks.kinds.wordle.terminal.score_file import LONGEST_NAME, add_score, read_scores
from wordworks.kinds.wordle.terminal.screen import Screen
from wordworks.kinds.wordle.terminal.wording import one_line
from wordworks.reading.backup import Play
from wordworks.support import clock

NAMES = ("game", "help", "quit")
COMMANDS = {spelling: name for name in NAMES for spelling in (f"-{name[0]}", f"--{name}", f"-{name}")}
WORD_COMMANDS = {"help": "help", "quit": "quit", "exit": "quit"}
"""In a game, these are commands only if they cannot be a guess."""
MENU_COMMANDS = {
    **COMMANDS,
    **WORD_COMMANDS,
    **{spelling: name for name in NAMES for spelling in (name, name[0])},
    "": "game",
}
CHANGE_PLAYER = re.compile(r"-{0,2}(?:p|player)(?:\s+(.+))?", re.IGNORECASE)
FEWEST_WORDS_TO_JUDGE = 50
PROMPT = "> "


@dataclass
class Conversation:
    screen: Screen
    keyboard: Keyboard
    dealer: Dealer
    player: str
    score_file: Path

    def run(self, *, menu: bool) -> None:
        """Returns when the player types the command to quit."""
        if menu:
            self.screen.show(views.welcome(self.screen, self.dealer, self.player))
            if not self._wants_game(after_game=False):
                return
        while self._play(self.dealer.deal(clock.now().date(), self._history())):
            self.screen.keep()
            self.screen.say(self._say("playAgain"))
            if not self._wants_game(after_game=True):
                return

    def _wants_game(self, *, after_game: bool) -> bool:
        while True:
            typed = self.keyboard.enter() if after_game else self.keyboard.line(PROMPT)
            if not after_game and (change := CHANGE_PLAYER.fullmatch(typed)):
                self._change_player(change[1] or self.keyboard.line(f"{self._say('playerCommand')}: "))
                continue
            match MENU_COMMANDS.get(typed.lower()):
                case "help":
                    self.screen.show(views.rules(self.screen))
                case None if after_game:
                    self.screen.say(self._say("playAgain"))
                case None:
                    self.screen.say(self._say("notACommand"))
                case command:
                    return command == "game"

    def _change_player(self, name: str) -> None:
        self.player = name.strip()[:LONGEST_NAME] or self.player
        self.screen.say(self._say("playingAs", player=one_line(self.player)))

    def _play(self, puzzle: Puzzle) -> bool:
        """False if the player leaves before the end."""
        screen, message = self.screen, puzzle.notice
        vocabulary, redraw = self.dealer.words.by_length[len(puzzle.game.answer)], True
        while not puzzle.game.over:
            if redraw:
                screen.draw(views.turn(screen, puzzle, message))
            typed = self.keyboard.line(PROMPT)
            is_guess = len(typed) == len(puzzle.game.answer) and typed.lower() in vocabulary.dictionary
            command = COMMANDS.get(typed.lower()) or (None if is_guess else WORD_COMMANDS.get(typed.lower()))
            if command == "quit":
                return False
            if command == "help":
                screen.keep()
                screen.show(views.rules(screen))
                # Drawing the board at once would push the rules out of a small window.
                redraw = False
                continue
            after = self._move(puzzle, typed, vocabulary.dictionary, giving_up=command == "game")
            if isinstance(after, Game):
                puzzle = replace(puzzle, game=after)
                message, redraw = self._save(puzzle), True
            else:
                message, redraw = screen.voice.word(after), screen.redraws
                if not redraw:
                    screen.say(message)
        if not message:
            message = views.record(screen.voice, self.player, self._history())
        screen.draw(views.result(screen, puzzle, vocabulary, message))
        screen.keep()
        screen.show(views.share_grid(screen, puzzle))
        return True

    def _move(
        self, puzzle: Puzzle, typed: str, dictionary: frozenset[str], *, giving_up: bool
    ) -> Game | Refusal:
        game, card, alphabet = puzzle.game, puzzle.card, self.screen.voice.alphabet
        if not giving_up:
            guess = (alphabet.for_readers.fold_loosely(typed) if card else alphabet.fold(typed)) or ""
            cannot_judge = card and (" " in card.spelling or len(dictionary) < FEWEST_WORDS_TO_JUDGE)
            return submit(game, guess, [guess] if cannot_judge else dictionary)
        return step(game, GIVE_UP) if game.guesses else Refusal("begun")

    def _say(self, key: str, **values: object) -> str:
        return self.screen.voice.say(key, **values)

    def _history(self) -> list[Play]:
        """Read afresh each time, since another terminal may be adding to it."""
        try:
            return read_scores(self.score_file).history(self.player)
        except OSError:
            return []  # saving fails too, and says so

    def _save(self, puzzle: Puzzle) -> str:
        """A daily is saved at every move, so that leaving gives no fresh start. Returns any notice."""
        if not puzzle.game.over and puzzle.day is None:
            return ""
        counted = puzzle.day and any(play.id == puzzle.id and play.result for play in self._history())
        if counted:
            return self._say("finishedElsewhere")
        try:
            add_score(self.score_file, self.player, puzzle.saved(clock.now()))
        except OSError as error:
            return self._say("notSaved", file=self.score_file, cause=error.strerror or self._say("locked"))
        return ""
