"""Renders every page, the app manifest, the service worker and the files that hosts read."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError

from wordworks.config import Colours, Config
from wordworks.dataset import Dataset
from wordworks.digest import digest, files_under
from wordworks.errors import UserError
from wordworks.games import GAMES
from wordworks.games.game import Game
from wordworks.locations import TEMPLATE
from wordworks.report.weights import weight_sections
from wordworks.site.bundle import bundle
from wordworks.site.colours import LEAST_CONTRAST, colours_in, poor_contrasts
from wordworks.site.files import REVISION_MARK, Site, compact_json, gzip_size
from wordworks.site.manifest import manifest
from wordworks.site.templates import core_texts, template_environment
from wordworks.sources.catalogue import SOURCES
from wordworks.sources.packages import Packages

FONT = "files/inter-latin-wght-normal.woff2"
COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n"
"""Has Chromium compile a script as it downloads, rather than during the first key and the first guess."""


def render_site(config: Config, dataset: Dataset, packages: Packages) -> Site:
    try:
        renderer = _Renderer(config, dataset, packages)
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
    def __init__(self, config: Config, dataset: Dataset, packages: Packages) -> None:
        self.config = config
        self.dataset = dataset
        self.packages = packages
        self.site = Site()
        self.bundles = bundle(packages.node_modules())
        self.templates = template_environment(packages.npm("lucide-static") / "icons")
        self.cards = [self._describe(game) for game in GAMES if game.name in dataset.games]
        # A lone game is the home page, and gives the app its name and language.
        self.lone = self.cards[0] if len(self.cards) == 1 else None
        self.name = self.lone["settings"].title if self.lone else config.site.title
        self.language = self.lone["language"] if self.lone else config.site.language
        logos = {path.name: path.read_bytes() for path in files_under(TEMPLATE / "core/logo")}
        font = {"inter.woff2": (packages.npm("@fontsource-variable/inter") / FONT).read_bytes()}
        self.assets = {name: self.site.add_asset(name, content) for name, content in (logos | font).items()}

    def render(self) -> Site:
        self._check_contrast("site", "hub", self.config.site.colours)
        for card in self.cards:
            self._check_contrast(card["name"], f"games/{card['name']}", card["settings"].colours)
            self.site.add_page(card["path"], self._game_html(card, card["path"]))
        home = self._game_html(self.lone, "") if self.lone else self._html("hub", "", games=self.cards)
        self.site.add_page("", home)
        credits = self._html("credits", "credits/", sources=self.dataset.sources, notices=self._notices())
        self.site.add_page("credits/", credits)
        # After the other pages, because it weighs them.
        sections = self.dataset.report | weight_sections(self.site.files)
        self.site.add_page("report/", self._html("report", "report/", "en", sections=sections), offline=False)
        shortcuts = {} if self.lone else {card["path"]: card["settings"].title for card in self.cards}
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

    def _describe(self, game: Game) -> dict[str, Any]:
        data = self.dataset.games[game.name]
        files = {
            name: self.site.add_asset(f"{name}.json", compact_json(content))
            for name, content in data.export.files.items()
        }
        if worker := self.bundles.get(f"games/{game.name}/worker.js"):
            files["worker"] = self.site.add_asset(f"{game.name}-worker.js", worker)
        script = COMPILE_AT_ONCE + self.bundles[f"games/{game.name}/main.js"]
        return {
            "name": game.name,
            "path": f"{game.name}/",
            "language": game.language,
            "settings": self.config.section(game.settings),
            "calendar": data.calendar.for_page(data.export.tracks),
            "facts": data.export.facts,
            "files": files,
            "script": self.site.add_asset(f"{game.name}-game.js", script),
        }

    def _game_html(self, card: dict[str, Any], path: str) -> str:
        colours = card["settings"].colours
        return self._html(
            f"games/{card['name']}", path, card["language"], colours, game=card, files=card["files"]
        )

    def _html(
        self,
        source: str,
        path: str,
        language: str | None = None,
        colours: Colours | None = None,
        **values: Any,
    ) -> str:
        bundled = {
            name: self.bundles.get(f"{source}/{name}", "") for name in ("style.css", "main.js", "boot.js")
        }
        if colours := self.config.site.colours if colours is None else colours:
            tokens = ";".join(f"--{name.replace('_', '-')}:{value}" for name, value in colours.items())
            bundled["style.css"] += f":root{{{tokens}}}"
        return self.templates.get_template(f"{source}/page.html.j2").render(
            {"files": {}, "game": None, **values},
            site=self.config.site,
            app_name=self.name,
            has_hub=not self.lone,
            language=language or self.language,
            text=core_texts(language or self.language),
            path=path,
            root="../" * path.count("/") or "./",
            assets=self.assets,
            revision=REVISION_MARK,
            page_colour=colours_in(bundled["style.css"])["background"],
            bundled=bundled,
        )

    def _notices(self) -> str:
        texts = (
            f"{source.name}\n{'=' * len(source.name)}\n\n"
            + (self.packages.npm(source.name) / source.notice).read_text(encoding="utf-8", errors="replace")
            for source in SOURCES
            if source.notice
        )
        # The mark tells a browser the encoding, which not every host does for plain text.
        return self.site.add_asset("licences.txt", "\ufeff" + "\n\n".join(texts))

    def _hosting_files(self) -> dict[str, str]:
        files = {
            # Without it, Cloudflare answers every missing path with the home page.
            "404.html": self._html("missing", ""),
            ".nojekyll": "",
            **{
                name: (TEMPLATE / "hosting" / name).read_text(encoding="utf-8")
                for name in ("_headers", "vercel.json")
            },
        }
        return files | ({"CNAME": f"{self.config.site.domain.lower()}\n"} if self.config.site.domain else {})

    def _service_worker(self) -> str:
        code = self.bundles["core/offline/service-worker.js"]
        release = {"version": digest(compact_json(self.site.offline), code), "files": self.site.offline}
        return f"const RELEASE={compact_json(release)};{code}\n"
