"""Renders every page, the app manifest, the service worker and the files that hosts read."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from jinja2 import TemplateError, TemplateSyntaxError

from wordworks.site.colours import LEAST_CONTRAST
from wordworks.site.files import Site, compact_json, constants
from wordworks.site.hosting import hosting_files
from wordworks.site.manifest import manifest
from wordworks.site.offline import on_demand
from wordworks.site.own_files import STYLE
from wordworks.site.page_maker import PageMaker
from wordworks.site.pages import Content, GamePage
from wordworks.site.palette import PageColours
from wordworks.site.texts import FALLBACK, load_texts, name_of
from wordworks.site.weights import weight_section
from wordworks.sources.catalogue import LICENCE_LINKS
from wordworks.sources.packages import Packages
from wordworks.support.digest import digest
from wordworks.support.errors import UserError
from wordworks.support.locations import TEMPLATE

LANGUAGES_TO_GROUP = 3
LARGEST_KEPT_OFFLINE = 500_000
"""Of the static files that a page shows."""
COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n"
"""Has Chromium compile a script as it downloads, rather than during the first key and the first guess."""


def render_site(content: Content, packages: Packages) -> Site:
    with _template_mistakes(content.own.templates):
        return _Renderer(content, packages).render()


@contextmanager
def _template_mistakes(own_folder: Path | None) -> Iterator[None]:
    try:
        yield
    except TemplateSyntaxError as error:
        raise UserError(
            f"{error.message}", file=Path(error.filename or TEMPLATE), line=error.lineno
        ) from None
    except Exception as error:
        # Jinja puts each template's own lines in the traceback.
        frames = traceback.extract_tb(error.__traceback__)
        own = [each for each in frames if own_folder and Path(each.filename).is_relative_to(own_folder)]
        if isinstance(error, UserError) or not (own or isinstance(error, TemplateError)):
            raise
        file, line = (Path(own[-1].filename), own[-1].lineno) if own else (TEMPLATE, None)
        raise UserError(f"a template cannot be filled in: {error}.", file=file, line=line) from None


class _Renderer:
    def __init__(self, content: Content, packages: Packages) -> None:
        self.content, self.packages, self.site = content, packages, Site()
        self.maker = PageMaker(content, packages, self.site)
        self.game_assets = {game.id: self._add_assets(game) for game in content.games}

    def render(self) -> Site:
        games, maker, site = self.content.games, self.maker, self.site
        self._check_contrast("site", maker.colours("pages/hub"))
        for game in games:
            self._check_contrast(game.section, maker.colours(f"kinds/{game.kind}", game))
            site.add_page(f"{game.id}/", self._game_html(game, f"{game.id}/"))
        site.add_page("", self._game_html(maker.lone, "") if maker.lone else self._hub_html())
        for language in dict.fromkeys([maker.language, *(game.writing.texts for game in games)]):
            site.add_page(maker.credits_path(language), self._credits_html(language))
        # After the other pages, because it weighs them.
        sections = [*self.content.report, weight_section(site.files)]
        site.add_page(
            "report/", maker.html("pages/report", "report/", FALLBACK, sections=sections), offline=False
        )
        for page in self.content.own.pages:
            site.add_page(
                unquote(page.url), maker.html("pages/own", page.url, shown=page.title + page.html, page=page)
            )
        shortcuts = {} if maker.lone else {f"{game.id}/": game.settings.title for game in games}
        app = manifest(
            maker.name, maker.language, maker.home_colours.colours["background"], maker.pictures, shortcuts
        )
        site.add("manifest.webmanifest", compact_json(app))
        # Without it, Cloudflare answers every missing path with the home page.
        site.add(
            "404.html", self._missing_html("notFound", self.content.site.public_url or "/"), offline=False
        )
        for path, text in hosting_files(self.content.site, site.files).items():
            site.add(path, text, offline=False)
        self._add_own_files()
        site.add("sw.js", self._service_worker(), offline=False)
        return site

    def _check_contrast(self, section: str, colours: PageColours) -> None:
        if poor := colours.poor_contrasts:
            self.site.warnings.append(
                f"the colours under [{section}] are hard to read, with a contrast under {LEAST_CONTRAST}: "
                f"{', '.join(poor)}."
            )

    def _add_assets(self, game: GamePage) -> dict[str, str]:
        """The paths of a game's data files, its worker and its scripts, by name."""
        bundles = self.maker.bundles
        paths = {name: self.site.add_asset(f"{name}.json", content) for name, content in game.files.items()}
        if worker := bundles.get(f"kinds/{game.kind}/worker.js"):
            paths["worker"] = self.site.add_asset(f"{game.kind}-worker.js", worker)
        texts = self.maker.texts(game.writing.texts, game)["script"]
        script = (
            constants(TEXTS=texts, ALPHABET=game.writing.alphabet) + bundles[f"kinds/{game.kind}/main.js"]
        )
        return paths | {"script": self.site.add_asset(f"{game.id}-game.js", COMPILE_AT_ONCE + script)}

    def _game_html(self, game: GamePage, path: str) -> str:
        files = dict(self.game_assets[game.id])
        files["later"] = self.site.add_asset(f"{game.id}-later.js", self.maker.later_script(game, path))
        values: dict[str, Any] = {"script": files.pop("script"), "files": files}
        return self.maker.html(
            f"kinds/{game.kind}", path, game.writing.texts, game, game.letters_shown, **values
        )

    def _hub_html(self) -> str:
        language = self.maker.language
        cards: list[dict[str, Any]] = [
            {
                "game": game,
                "text": self.maker.texts(language, game),
                "own_text": self.maker.texts(game.writing.texts, game),
                "language": name_of(game.writing.code, language) or game.writing.name,
            }
            for game in self.content.games
        ]
        groups: dict[str, list[Any]] = {}
        for card in cards:
            groups.setdefault(card["game"].writing.code, []).append(card)
        shown = [[card["own_text"]["card"], card["game"].letters_shown, card["language"]] for card in cards]
        grouped = list(groups.values()) if len(groups) >= LANGUAGES_TO_GROUP else [cards]
        return self.maker.html("pages/hub", "", groups=grouped, shown=compact_json(shown))

    def _credits_html(self, language: str) -> str:
        phrases = {
            english: translated
            for game in self.content.games
            for english, translated in load_texts(language, game.kind)["phrases"].items()
        }
        values: dict[str, Any] = {
            "notices": self._notices(),
            "phrases": phrases,
            "licence_links": LICENCE_LINKS,
        }
        path = self.maker.credits_path(language)
        return self.maker.html("pages/credits", path, language, sources=self.content.sources, **values)

    def _notices(self) -> str:
        texts = (
            f"{source.name}\n{'=' * len(source.name)}\n\n"
            + self.packages.file(source.name, source.notice).read_text(encoding="utf-8", errors="replace")
            for source in self.content.sources
            if source.notice
        )
        # The mark tells a browser the encoding, which not every host does for plain text.
        return self.site.add_asset("licences.txt", "\ufeff" + "\n\n".join(texts))

    def _add_own_files(self) -> None:
        own, site = self.content.own, self.site
        if own.style:
            site.add(STYLE, own.style)
        ours = {
            name.lower()
            for path in (*site.files, "sw.js", ".wordworks")
            for name in (path, path.partition("/")[0])
        }
        showing = b"".join(
            content for path, content in site.files.items() if path.endswith((".html", ".css"))
        )
        for name, path in own.static.items():
            if name.lower() in ours or any(
                name.lower().startswith(f"{each.lower()}/") for each in site.files
            ):
                raise UserError(
                    f'the site has a file of its own at "{name}".', file=path, remedy="Rename yours."
                )
        for name, path in own.static.items():
            # Hosts may add to HTML, which would fail the service worker's check of it.
            is_kept = quote(name).encode() in showing and path.suffix != ".html"
            site.add(name, path.read_bytes(), offline=is_kept and path.stat().st_size <= LARGEST_KEPT_OFFLINE)
        site.warnings += own.warnings

    def _service_worker(self) -> str:
        code = self.maker.bundles["core/offline/service-worker.js"]
        pages = {
            game.id: [f"{game.id}/", *{self.maker.credits_path(game.writing.texts)} - {"credits/"}]
            for game in self.content.games
        }
        games = on_demand(self.site, pages)
        release = {
            "files": self.site.offline,
            "games": games,
            "pageNotKept": self._missing_html("pageNotOffline", "@home@"),
            "gameNotKept": self._missing_html("notOffline", "@home@") if games else "",
        }
        return f"{constants(RELEASE={'version': digest(compact_json(release), code), **release})}{code}\n"

    def _missing_html(self, reason: str, home: str) -> str:
        return self.maker.html("pages/missing", "", reason=reason, home=home)
