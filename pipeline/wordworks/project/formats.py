"""How the two formats of a site's folder differ. Everything else reads both alike."""

from collections.abc import Iterator

from wordworks.languages.lists import DEFINITIONS, LISTS
from wordworks.project.defaults import DEFAULT_GAMES
from wordworks.reading.layers import Layers
from wordworks.reading.toml_file import TomlFile
from wordworks.support.errors import UserError, did_you_mean

FORMAT_1_FOLDERS = {"en": "english", "fr": "french"}
FORMAT_1_CURATION = {
    "english": ("block", "allow", "familiar", "obscure", "names", "inflections", "variants"),
    "french": ("block", "allow", "familiar", "obscure", "remove"),
    "proxle": ("unsuitable", "vague"),
}
UPGRADE_JOURNAL = ".upgrading.json"
RUN_UPGRADE = "Run `wordworks upgrade`"


class Format:
    """Format 2: a site declares its games, and its lists add to the bundled ones."""

    number = 2
    inherits = True
    always_built: tuple[str, ...] = ()
    """Languages that the database has even if no game uses them."""
    sections: tuple[str, ...] = ("site", "schedule", "games", "languages")

    def game_section(self, game_id: str) -> tuple[str, ...]:
        return "games", game_id

    def language_section(self, code: str) -> tuple[str, ...]:
        return "languages", code

    def language_folder(self, code: str) -> str:
        return f"languages/{code}"

    def language_codes(self, file: TomlFile) -> list[str]:
        """The languages that have a section."""
        table = file.data.get("languages", {})
        if not isinstance(table, dict):
            remedy = "Each game names its language. [languages.en] holds the settings of English."
            raise file.error(["languages"], f"languages cannot be {table!r}.", remedy)
        return list(table)

    def check(self, file: TomlFile) -> None:
        """Refuses the keys at the top of the file that this format lacks."""
        for key, value in file.data.items():
            if key not in ("format", *self.sections):
                raise file.error([key], f'unknown key "{key}".', self._advice(key, value))

    def warnings(self, layers: Layers) -> Iterator[str]:
        names = [*(f"{name}.txt" for name in LISTS), DEFINITIONS]
        for code, folder in FORMAT_1_FOLDERS.items():
            if stray := [name for name in names if (layers.site / folder / name).is_file()]:
                yield f"{layers.site / folder / stray[0]} is not read: in format 2, lists go in languages/{code}/."
        for path in sorted(layers.site.glob("languages/[!.]*/")):
            if not layers.find(f"languages/{path.name}/language.toml"):
                yield f"{path} is not read: no language has that code, and it has no language.toml."

    def _advice(self, key: str, value: object) -> str:
        codes = {folder: code for code, folder in FORMAT_1_FOLDERS.items()}
        if key in codes:
            return f"In format 2, write [languages.{codes[key]}]."
        if key in DEFAULT_GAMES or (isinstance(value, dict) and "kind" in value):
            return f"In format 2, write [games.{key}]."
        return self._general_advice(key, value)

    def _general_advice(self, key: str, value: object) -> str:
        if not isinstance(value, dict) and key in ("title", "language", "url", "domain", "colours", "seed"):
            return f"It belongs under [{'schedule' if key == 'seed' else 'site'}]."
        return did_you_mean(key, ["format", *self.sections])


class Format1(Format):
    """The four default games, with a section each, and a whole copy of every list."""

    number = 1
    inherits = False
    always_built = tuple(FORMAT_1_FOLDERS)
    sections = ("site", "schedule", *FORMAT_1_FOLDERS.values(), *DEFAULT_GAMES)

    def game_section(self, game_id: str) -> tuple[str, ...]:
        return (game_id,)

    def language_section(self, code: str) -> tuple[str, ...]:
        return (FORMAT_1_FOLDERS[code],)

    def language_folder(self, code: str) -> str:
        return FORMAT_1_FOLDERS[code]

    def language_codes(self, file: TomlFile) -> list[str]:
        return list(FORMAT_1_FOLDERS)

    def check(self, file: TomlFile) -> None:
        super().check(file)
        for game_id in DEFAULT_GAMES:
            for key in ("kind", "language", "lengths"):
                if isinstance(file.data.get(game_id), dict) and key in file.data[game_id]:
                    cause = f"{game_id}.{key} needs format 2. In format 1, a game cannot choose its {key}."
                    raise file.error(
                        [game_id, key],
                        cause,
                        f"Take it out. {RUN_UPGRADE}, then put it under [games.{game_id}].",
                    )

    def warnings(self, layers: Layers) -> Iterator[str]:
        names = (f"{folder}/{name}.txt" for folder, names in FORMAT_1_CURATION.items() for name in names)
        if missing := [name for name in names if not (layers.site / name).is_file()]:
            yield (
                f"{layers.site} lacks {', '.join(missing)}. A folder of format 1 has only its own lists, so offensive "
                f"and unfair words can become answers. {RUN_UPGRADE} to have the bundled lists apply."
            )

    def _advice(self, key: str, value: object) -> str:
        if key in ("games", "languages") or (isinstance(value, dict) and "kind" in value):
            return (
                "This file is of format 1, which has only the four default games. In a new site, put format = 2 on "
                "its first line. In an older one, take this section out, run `wordworks upgrade`, and add it again."
            )
        return self._general_advice(key, value)


def format_of(file: TomlFile) -> Format:
    if (file.path.parent / UPGRADE_JOURNAL).exists():
        raise UserError(
            "its upgrade was interrupted.", file=file.path.parent, remedy=f"{RUN_UPGRADE} to finish it."
        )
    number = file.data.get("format", 1)
    if type(number) is not int or number < 1:
        raise file.error(["format"], f"format cannot be {number!r}.", "It is 1 or 2, without quotes.")
    if number > Format.number:
        cause = f"this folder is of format {number}, and this Wordworks reads formats 1 and 2."
        raise file.error(["format"], cause, "Install a later Wordworks.")
    return Format() if number == Format.number else Format1()
