"""Renders every page, the app manifest and the service worker."""

from typing import Any

from wordworks.config import Config
from wordworks.dataset import Dataset
from wordworks.digest import digest, files_under
from wordworks.games import GAMES
from wordworks.games.game import Game
from wordworks.locations import TEMPLATE
from wordworks.site.bundle import bundle
from wordworks.site.files import REVISION_MARK, Site, compact_json
from wordworks.site.templates import core_texts, template_environment
from wordworks.sources.catalogue import SOURCES
from wordworks.sources.packages import Packages

FONT = "files/inter-latin-wght-normal.woff2"
APP_COLOUR = "#0f1424"


def render_site(config: Config, dataset: Dataset, packages: Packages) -> Site:
    return _Renderer(config, dataset, packages).render()


class _Renderer:
    def __init__(self, config: Config, dataset: Dataset, packages: Packages) -> None:
        self.config = config
        self.dataset = dataset
        self.packages = packages
        self.site = Site()
        self.bundles = bundle(packages.node_modules())
        self.templates = template_environment(packages.npm("lucide-static") / "icons")
        self.games = [game for game in GAMES if game.name in dataset.games]
        self.assets = {
            path.name: self.site.add_asset(path.name, path.read_bytes())
            for path in files_under(TEMPLATE / "core/logo")
        }
        font = packages.npm("@fontsource-variable/inter") / FONT
        self.assets["inter.woff2"] = self.site.add_asset("inter.woff2", font.read_bytes())

    def render(self) -> Site:
        language = self.config.site.language
        cards = [self._describe(game) for game in self.games]
        self._page("hub", "", language, games=cards)
        self._page("credits", "credits/", language, sources=self.dataset.sources, notices=self._notices())
        for game, card in zip(self.games, cards, strict=True):
            files = self._game_files(game)
            self._page(f"games/{game.name}", card["path"], game.language, files=files, game=card)
        self.site.add("manifest.webmanifest", compact_json(self._manifest()))
        self.site.add("sw.js", self._service_worker(), offline=False)
        return self.site

    def _describe(self, game: Game) -> dict[str, Any]:
        data = self.dataset.games[game.name]
        return {
            "name": game.name,
            "path": f"{game.name}/",
            "language": game.language,
            "settings": self.config.section(game.settings),
            "calendar": data.calendar.for_page(data.export.tracks),
            "facts": data.export.facts,
        }

    def _game_files(self, game: Game) -> dict[str, str]:
        files = self.dataset.games[game.name].export.files
        paths = {
            name: self.site.add_asset(f"{name}.json", compact_json(data)) for name, data in files.items()
        }
        if worker := self.bundles.get(f"games/{game.name}/worker.js"):
            paths["worker"] = self.site.add_asset(f"{game.name}-worker.js", worker)
        return paths

    def _page(self, source: str, path: str, language: str, **values: Any) -> None:
        html = self.templates.get_template(f"{source}/page.html.j2").render(
            {"files": {}, "game": None, **values},
            site=self.config.site,
            language=language,
            text=core_texts(language),
            root="../" * path.count("/") or "./",
            assets=self.assets,
            revision=REVISION_MARK,
            app_colour=APP_COLOUR,
            bundled={
                name: self.bundles.get(f"{source}/{name}") for name in ("style.css", "main.js", "boot.js")
            },
        )
        self.site.add_page(path, html)

    def _notices(self) -> str:
        texts = (
            f"{source.name}\n{'=' * len(source.name)}\n\n"
            + (self.packages.npm(source.name) / source.notice).read_text(encoding="utf-8", errors="replace")
            for source in SOURCES
            if source.notice
        )
        return self.site.add_asset("licences.txt", "\ufeff" + "\n\n".join(texts))

    def _manifest(self) -> dict[str, Any]:
        # No "id": it would resolve against the origin, which one owner's sites share.
        icons = [("192x192", "icon-192.png", "any"), ("512x512", "icon-512.png", "any maskable")]
        return {
            "name": self.config.site.title,
            "short_name": self.config.site.title,
            "description": core_texts(self.config.site.language)["tagline"],
            "lang": self.config.site.language,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": APP_COLOUR,
            "theme_color": APP_COLOUR,
            "icons": [
                {"src": self.assets[name], "sizes": sizes, "type": "image/png", "purpose": purpose}
                for sizes, name, purposes in icons
                for purpose in purposes.split()
            ],
            "shortcuts": [
                {"name": self.config.section(game.settings).title, "url": f"{game.name}/"}
                for game in self.games
            ],
        }

    def _service_worker(self) -> str:
        code = self.bundles["core/offline/service-worker.js"]
        release = {"version": digest(compact_json(self.site.offline), code), "files": self.site.offline}
        return f"const RELEASE={compact_json(release)};{code}\n"
