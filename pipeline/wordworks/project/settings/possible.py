"""Refuses what the settings ask that cannot be done, before anything is fetched."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from wordworks.kinds.kind import Kind
from wordworks.kinds.reading import too_few_read
from wordworks.languages.language import Language, language_codes, read_language_file
from wordworks.languages.language_file import LanguageSettings
from wordworks.languages.lists import LISTS, READ
from wordworks.project.project import Game, Project
from wordworks.project.renaming import refuse_a_changed_id
from wordworks.reading.layers import Layers
from wordworks.reading.text import read_bytes
from wordworks.reading.word_list import read_word_list
from wordworks.schedule.file import no_schedule, schedule_name
from wordworks.support.errors import UserError

HARDLY_ANY = 20


def require_possible(project: Project, games: Sequence[Game]) -> None:
    for path in _named_files(project, games):
        if not path.is_file():
            read_bytes(path)  # says why it cannot be read
    for game in games:
        require_need(game.id, game.kind, game.language, project.layers)
        refuse_a_changed_id(project, game)
        _require_read_lengths(game, project.layers)


def require_schedules(project: Project) -> None:
    for path in (project.layers.site / schedule_name(game.id) for game in project.games):
        if not path.exists():
            raise no_schedule(path)


def lacks_need(kind: Kind, language: Language, layers: Layers) -> bool:
    return bool(kind.need and not layers.find(kind.need.name_in(language)))


def require_need(game_id: str, kind: Kind, language: Language, layers: Layers) -> None:
    if kind.need and lacks_need(kind, language, layers):
        each = (
            Language(code, read_language_file(code, layers), LanguageSettings())
            for code in language_codes(layers)
        )
        able = [other.code for other in each if not lacks_need(kind, other, layers)]
        remedy = kind.need.remedy.format(path=f"data/{kind.need.name_in(language)}", code=language.code)
        raise UserError(
            f"{game_id} cannot be played in {language.name}, which lacks {kind.need.what}.",
            remedy=f"{remedy} Or choose from: {', '.join(able)}.",
        )


def _named_files(project: Project, games: Sequence[Game]) -> Iterator[Path]:
    names = [name for language in project.languages for name in language.files]
    names += [name for game in games for name in game.settings.files]
    for name in [*names, *filter(None, [project.site.logo])]:
        yield project.layers.named(name)


def _require_read_lengths(game: Game, layers: Layers) -> None:
    """Where some words of a length were read, or the site lists any, only the tables can tell if they are enough."""
    language, settings = game.language, game.language.settings
    doubtful = set(game.settings.dealt_lengths) - set(language.file.lengths or [])
    if not doubtful or language.file.dictionary or settings.dictionary or settings.answers:
        return
    names = (f"{language.folder}/{name}.txt" for name in (READ, *LISTS))
    paths = [path for name in names for path in layers.find(name)]
    lists = {path: read_word_list(path, language.alphabet.for_readers, takes_back=True) for path in paths}
    read = Counter(len(word) for each in lists.values() for word in each.words)
    doubtful -= {
        len(word) for path in paths if layers.bundled not in path.parents for word in lists[path].words
    }
    if unread := sorted(length for length in doubtful if read[length] < HARDLY_ANY):
        raise too_few_read(game.id, language.name, unread)
