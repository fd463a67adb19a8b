"""The registry. The order here is the order on the hub."""

from wordworks.config import Config
from wordworks.errors import UserError, did_you_mean
from wordworks.games import biggest, cacaple, proxle, wordle
from wordworks.games.game import Game

GAMES: tuple[Game, ...] = (wordle.GAME, biggest.GAME, cacaple.GAME, proxle.GAME)


def enabled_games(config: Config) -> list[Game]:
    return [game for game in GAMES if config.section(game.settings).enabled]


def game_named(name: str) -> Game:
    games = {game.name: game for game in GAMES}
    if name.lower() not in games:
        raise UserError(f'there is no game called "{name}".', remedy=did_you_mean(name, games))
    return games[name.lower()]
