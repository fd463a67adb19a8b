"""The kinds, as the analysts' commands need them."""

from wordworks.analysis.database import BuiltGame
from wordworks.analysis.questions import Kinds
from wordworks.kinds.kind import all_kinds
from wordworks.project.defaults import DEFAULT_GAMES


def known_kinds() -> Kinds:
    defaults = (BuiltGame(id_, **game, schema="main", section=id_) for id_, game in DEFAULT_GAMES.items())
    return Kinds({name: kind.analysis for name, kind in all_kinds().items()}, tuple(defaults))
