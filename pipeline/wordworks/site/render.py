"""Renders every page, the app manifest, the service worker and the files that hosts read."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError

from wordworks.reading.fields import Colours
from wordworks.site.bundle import bundle
from wordworks.site.colours import LEAST_CONTRAST, colours_in, poor_contrasts
from wordworks.site.files import REVISION_MARK, Site, compact_json, gzip_size
from wordworks.site.fonts import Fonts
from wordworks.site.manifest import manifest
from wordworks.site.offline import on_demand
from wordworks.site.pages import Content, GamePage
from wordworks.site.templates import template_environment
from wordworks.site.texts import FALLBACK, load_texts, name_of
from wordworks.site.weights import weight_section
from wordworks.sources.packages import Packages
from wordworks.support.digest import digest, files_under
from wordworks.support.errors import UserError
from wordworks.support.locations import TEMPLATE
from wordworks.support.messages import Texts

LANGUAGES_TO_GROUP = 3
COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n"
"""Has Chromium compile a script as it downloads, rather than during the first key and the first guess."""


def render_site(content: Content, packages: Packages) -> Site:
    try:
        renderer = _Renderer(content, packages)
        with ThreadPoolExecutor(1) as background:
            # The report weighs the data files, which can be compressed while the pages are rendered.
            background.map(gzip_size, list(renderer.site.files.values()))
            return renderer.render()
    except TemplateSyntaxError as error:
        raise UserError(
            f"{error.message}", file=Path(error.filename or TEMPLATE), line=error.lineno
        ) from None
    except TemplateError as error:
        raise UserError(f"a template cannot be filled in: {error}.", file=TEMPLATE) from None


class _Renderer:
    def __init__(self, content: Content, packages: Packages) -> None:
        self.content = content
        self.settings = content.site
        self.packages = packages
        self.site = Site()
        self.bundles = bundle(packages)
        self.templates = template_environment(packages)
        # A lone game is the home page, and gives the app its name and language.
        self.lone = content.games[0] if len(content.games) == 1 else None
        self.name = self.lone.settings["title"] if self.lone else self.settings.title
        self.language = self.lone.writing.texts if self.lone else self.settings.language
        self.game_assets = {game.id: self._add_assets(game) for game in content.games}
        logos = {path.name: path.read_bytes() for path in files_under(TEMPLATE / "core/logo")}
        self.fonts = Fonts(packages, self.site)
        self.assets = {name: self.site.add_asset(name, content) for name, content in logos.items()}

    def render(self) -> Site:
        games = self.content.games
        self._check_contrast("site", "pages/hub", self.settings.colours)
        for game in games:
            self._check_contrast(game.section, f"kinds/{game.kind}", game.settings["colours"])
            self.site.add_page(f"{game.id}/", self._game_html(game, f"{game.id}/"))
        home = self._game_html(self.lone, "") if self.lone else self._hub_html()
        self.site.add_page("", home)
        for language in dict.fromkeys([self.language, *(game.writing.texts for game in games)]):
            self.site.add_page(self._credits_path(language), self._credits_html(language))
        # After the other pages, because it weighs them.
        sections = [*self.content.report, weight_section(self.site.files)]
        self.site.add_page(
            "report/", self._html("pages/report", "report/", FALLBACK, sections=sections), offline=False
        )
        shortcuts = {} if self.lone else {f"{game.id}/": game.settings["title"] for game in games}
        app = manifest(self.name, self.language, colours_in(home)["background"], self.assets, shortcuts)
        self.site.add("manifest.webmanifest", compact_json(app))
        for path, content in (self._hosting_files() | {"sw.js": self._service_worker()}).items():
            self.site.add(path, content, offline=False)
        return self.site

    def _check_contrast(self, section: str, source: str, colours: Colours) -> None:
        own = {str(name): colour for name, colour in colours.items()}
        if poor := list(poor_contrasts(self.bundles[f"{source}/style.css"], own)):
            self.site.warnings.append(
                f"the colours under [{section}] are hard to read, with a contrast under {LEAST_CONTRAST}: "
                f"{', '.join(poor)}."
            )

    def _add_assets(self, game: GamePage) -> dict[str, str]:
        """The paths of a game's data files, its worker and its script, by name."""
        paths = {name: self.site.add_asset(f"{name}.json", content) for name, content in game.files.items()}
        if worker := self.bundles.get(f"kinds/{game.kind}/worker.js"):
            paths["worker"] = self.site.add_asset(f"{game.kind}-worker.js", worker)
        texts = load_texts(game.writing.texts, game.kind)["script"]
        constants = _constants(TEXTS=texts, ALPHABET=game.writing.alphabet)
        script = COMPILE_AT_ONCE + constants + self.bundles[f"kinds/{game.kind}/main.js"]
        return paths | {"script": self.site.add_asset(f"{game.id}-game.js", script)}

    def _game_html(self, game: GamePage, path: str) -> str:
        files = dict(self.game_assets[game.id])
        values: dict[str, Any] = {"game": game, "script": files.pop("script"), "files": files}
        values["shown"] = game.letters_shown
        return self._html(f"kinds/{game.kind}", path, game.writing.texts, game.settings["colours"], **values)

    def _hub_html(self) -> str:
        cards: list[dict[str, Any]] = [
            {
                "game": game,
                "text": load_texts(self.language, game.kind),
                "own_text": load_texts(game.writing.texts, game.kind),
                "language": name_of(game.writing.code, self.language) or game.writing.name,
            }
            for game in self.content.games
        ]
        groups: dict[str, list[Any]] = {}
        for card in cards:
            groups.setdefault(card["game"].writing.code, []).append(card)
        is_grouped = len(groups) >= LANGUAGES_TO_GROUP
        shown = [[card["own_text"]["card"], card["game"].letters_shown, card["language"]] for card in cards]
        return self._html(
            "pages/hub",
            "",
            groups=list(groups.values()) if is_grouped else [cards],
            shown=compact_json(shown),
        )

    def _credits_path(self, language: str) -> str:
        return "credits/" if language == self.language else f"credits/{language}/"

    def _credits_html(self, language: str) -> str:
        phrases = {
            english: translated
            for game in self.content.games
            for english, translated in load_texts(language, game.kind)["phrases"].items()
        }
        values: dict[str, Any] = {
            "sources": self.content.sources,
            "notices": self._notices(),
            "phrases": phrases,
        }
        return self._html("pages/credits", self._credits_path(language), language, **values)

    def _html(
        self,
        source: str,
        path: str,
        language: str | None = None,
        colours: Colours | None = None,
        shown: str = "",
        **values: Any,
    ) -> str:
        """`shown` has the letters that the page shows besides those of its texts."""
        language = language or self.language
        text = load_texts(language, values["game"].kind if "game" in values else None)
        bundled = {
            name: self.bundles.get(f"{source}/{name}", "") for name in ("style.css", "main.js", "boot.js")
        }
        if "TEXTS" in bundled["main.js"]:
            bundled["main.js"] = _constants(TEXTS=text["script"]) + bundled["main.js"]
        if colours := self.settings.colours if colours is None else colours:
            tokens = ";".join(f"--{name.replace('_', '-')}:{value}" for name, value in colours.items())
            bundled["style.css"] += f":root{{{tokens}}}"
        return self.templates.get_template(f"{source}/page.html.j2").render(
            {"files": {}, "game": None, **values},
            site=self.settings,
            app_name=self.name,
            has_hub=not self.lone,
            language=language,
            text=text,
            say=Texts(text["script"]).fill,
            path=path,
            root="../" * path.count("/") or "./",
            credits_path=self._credits_path(language),
            assets=self.assets,
            fonts=self.fonts.for_text(compact_json(text) + self.name + shown),
            revision=REVISION_MARK,
            page_colour=colours_in(bundled["style.css"])["background"],
            bundled=bundled,
        )

    def _notices(self) -> str:
        texts = (
            f"{source.name}\n{'=' * len(source.name)}\n\n"
            + self.packages.file(source.name, source.notice).read_text(encoding="utf-8", errors="replace")
            for source in self.content.sources
            if source.notice
        )
        # The mark tells a browser the encoding, which not every host does for plain text.
        return self.site.add_asset("licences.txt", "\ufeff" + "\n\n".join(texts))

    def _hosting_files(self) -> dict[str, str]:
        files = {
            # Without it, Cloudflare answers every missing path with the home page.
            "404.html": self._missing_html("notFound", self.settings.public_url or "/"),
            ".nojekyll": "",
            **{
                name: (TEMPLATE / "hosting" / name).read_text(encoding="utf-8")
                for name in ("_headers", "vercel.json")
            },
        }
        return files | ({"CNAME": f"{self.settings.domain.lower()}\n"} if self.settings.domain else {})

    def _service_worker(self) -> str:
        code = self.bundles["core/offline/service-worker.js"]
        pages = {
            game.id: [f"{game.id}/", *{self._credits_path(game.writing.texts)} - {"credits/"}]
            for game in self.content.games
        }
        games = on_demand(self.site, pages)
        release = {
            "files": self.site.offline,
            "games": games,
            "missing": self._missing_html("notFound", "@home@"),
            "notKept": self._missing_html("notOffline", "@home@") if games else "",
        }
        return f"{_constants(RELEASE={'version': digest(compact_json(release), code), **release})}{code}\n"

    def _missing_html(self, reason: str, home: str) -> str:
        return self._html("pages/missing", "", reason=reason, home=home)


def _constants(**values: Any) -> str:
    """Declarations to put before a script. No text in them can end an inline script."""
    return "".join(f"const {name}={compact_json(value)};" for name, value in values.items()).replace(
        "<", "\\u003c"
    )
