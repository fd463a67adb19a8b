"""The registry. The order here is the order on the hub."""

from wordworks.config import Config
from wordworks.games import biggest, cacaple, wordle
from wordworks.games.game import Game

GAMES: tuple[Game, ...] = (wordle.GAME, biggest.GAME, cacaple.GAME)


def enabled_games(config: Config) -> list[Game]:
    return [game for game in GAMES if config.section(game.settings).enabled]
