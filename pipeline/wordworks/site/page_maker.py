"""Renders one page, with its texts, colours, fonts and pictures."""

from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from wordworks.site.bundle import bundle
from wordworks.site.files import REVISION_MARK, Site, compact_json, constants
from wordworks.site.fonts import Fonts
from wordworks.site.logo import bundled_pictures, own_pictures
from wordworks.site.own_code import with_own_code
from wordworks.site.own_files import from_root
from wordworks.site.own_texts import overridden
from wordworks.site.pages import Content, GamePage, ToolPage
from wordworks.site.palette import PageColours
from wordworks.site.settings import HAS_SCHEME
from wordworks.site.shapes import Page
from wordworks.site.templates import template_environment
from wordworks.site.texts import load_texts
from wordworks.sources.packages import Packages
from wordworks.support.digest import digest
from wordworks.support.messages import Texts

OWN_NAMES = ("Wordworks", "Wordle Ultimate")
"""A site of one of these names has Wordworks's W as its icon."""


class PageMaker:
    def __init__(self, content: Content, packages: Packages, site: Site) -> None:
        self.content, self.settings = content, content.site
        self.bundles = bundle(packages)
        self.lone, self.language = content.lone, content.language
        self.name = self.lone.settings.title if self.lone else self.settings.title
        self.home_colours = self.colours(f"kinds/{self.lone.kind}" if self.lone else "pages/hub", self.lone)
        self._site, self._packages, self._fonts = site, packages, Fonts(packages, site)
        self._games = [game.for_other_pages for game in content.games]
        self._templates = template_environment(packages, content.own.templates)

    @cached_property
    def pictures(self) -> dict[str, str]:
        """The paths of the logo and the icons, by name."""
        is_ours = self.name in OWN_NAMES and not (self.content.logo or self.home_colours.accent)
        made = (
            bundled_pictures()
            if is_ours
            else own_pictures(self.content.logo, self.home_colours.colours, self._packages)
        )
        return {
            name: self._site.add_asset(name, png, offline=name != "preview.png") for name, png in made.items()
        }

    def colours(self, source: str, game: GamePage | None = None) -> PageColours:
        base = self.bundles[f"{source}/style.css"]
        if game:
            return PageColours(base, game.settings, self.settings, game.has_theme_switch)
        if source == "pages/report":  # its charts have colours of their own
            plain = self.settings.model_copy(update={"accent": None, "theme": None, "colours": {}})
            return PageColours(base, plain, plain)
        if not self.lone:
            return PageColours(base, self.settings, self.settings)
        theme = self.home_colours.theme and ("light" if self.home_colours.theme == "light" else "dark")
        like_the_game = self.settings.model_copy(update={"accent": self.home_colours.accent, "theme": theme})
        return PageColours(base, like_the_game, like_the_game)

    def texts(self, language: str, game: GamePage | None = None, kind: str | None = None) -> dict[str, Any]:
        """With a maintainer's own laid over them: the language's, then the site's, then the game's."""
        speaker = game or self.lone
        is_its_own = speaker and speaker.writing.texts == language
        tables = [
            self.content.language_texts.get(speaker.writing.code if speaker and is_its_own else language, {}),
            {"tagline": self.settings.tagline} if self.settings.tagline is not None else {},
            self.settings.texts if language == self.language else {},
            game.settings.texts if game else {},
        ]
        return overridden(load_texts(language, game.kind if game else kind), tables)

    def credits_path(self, language: str) -> str:
        return "credits/" if language == self.language else f"credits/{language}/"

    def html(
        self,
        source: str,
        path: str,
        language: str | None = None,
        game: GamePage | None = None,
        shown: str = "",
        tool: ToolPage | None = None,
        **values: Any,
    ) -> str:
        """`shown` has the letters that the page shows besides those of its texts."""
        common, colours, own = (
            self._common_values(path, language, game, tool.kind if tool else None),
            self.colours(source, game),
            self.content.own,
        )
        bundled = {
            name: self.bundles.get(f"{source}/{name}", "") for name in ("main.js", "boot.js", "later.css")
        }
        needed = {"TEXTS": common["text"]["script"], "GAMES": self._games}
        needed |= {"TOOL": {**tool.data, "texts": common["text"]["tools"]}} if tool else {}
        used = {name: value for name, value in needed.items() if name in bundled["main.js"]}
        theme, files = colours.theme if game and game.has_theme_switch else None, values.get("files", {})
        links = {
            page.title: page.url
            for page in own.pages
            if page.url not in map(from_root, self.settings.links.values())
        }
        links |= self.settings.links
        page = Page(root=common["root"], files=files, game=game.for_own_page(theme) if game else None)
        if self.content.is_nightly:
            page["nightly"] = True
        if self.settings.moved_from and self.settings.public_url:
            page["moved"] = (f"{self.settings.moved_from.rstrip('/')}/", self.settings.public_url)
        html = self._templates.get_template(f"{source}/page.html.j2").render(
            common | values,
            tool=tool and tool.data,
            links={
                label: url if HAS_SCHEME.match(url) else common["root"] + from_root(url)
                for label, url in links.items()
            },
            pictures=self.pictures,
            fonts=self._fonts.for_text(compact_json([common["text"], self.name, shown, list(links)])),
            revision=REVISION_MARK,
            theme=theme,
            page_data=page,
            canonical="" if game and self.lone else path,
            page_colour=colours.colours["background"],
            bundled=bundled | {"style.css": colours.style, "main.js": constants(**used) + bundled["main.js"]},
            own_style=own.style and digest(own.style),
            has_own_template=bool(own.templates),
        )
        return with_own_code(html, self.allowed_origins, own.templates) if own.templates else html

    @property
    def allowed_origins(self) -> list[str]:
        own = urlsplit(self.settings.public_url or "")
        return [*self.settings.allow_origins, f"{own.scheme}://{own.netloc}".lower()]

    def notice(self, reason: str, home: str) -> str:
        """The page for an address that has none."""
        return self.html("pages/missing", "", reason=reason, home=home)

    def later_script(self, game: GamePage, path: str) -> str:
        """The markup, style and code of the dialogs of the game's page at `path`."""
        source = f"kinds/{game.kind}"
        template = self._templates.get_template(f"{source}/dialogs.html.j2")
        html = template.render(self._common_values(path, game.writing.texts, game))
        dialogs = {"html": html, "style": self.bundles[f"{source}/later.css"]}
        code = self.bundles.get(f"{source}/later.js") or self.bundles["core/later.js"]
        return constants(DIALOGS=dialogs, GAMES=self._games) + code

    def _common_values(
        self, path: str, language: str | None, game: GamePage | None, kind: str | None = None
    ) -> dict[str, Any]:
        language = language or self.language
        text = self.texts(language, game, kind)
        return {
            "game": game,
            "site": self.settings,
            "app_name": self.name,
            "has_hub": not self.lone,
            "language": language,
            "text": text,
            "say": Texts(text["script"]).fill,
            "path": path,
            "root": "../" * path.count("/") or "./",
            "credits_path": self.credits_path(language),
        }
