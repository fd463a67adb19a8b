"""The registry. The order here is the order on the hub."""

from wordworks.games import cacaple
from wordworks.games.game import Game

GAMES: tuple[Game, ...] = (cacaple.GAME,)
