"""Puts a whole site together: the games' pages, the other pages, the app and the files that hosts read."""

import json
import re
from pathlib import Path

from wordworks.site.colours import LEAST_CONTRAST
from wordworks.site.files import Site, compact_json, constants
from wordworks.site.hosting import hosting_files, search_files
from wordworks.site.manifest import manifest
from wordworks.site.offline import service_worker
from wordworks.site.other_pages import add_other_pages, hub_html
from wordworks.site.own_code import IN_A_STYLE, refuse_other_hosts
from wordworks.site.own_files import STYLE, broken_links
from wordworks.site.page_maker import PageMaker
from wordworks.site.pages import Content, GamePage
from wordworks.site.palette import PageColours
from wordworks.site.static_files import add_static_files
from wordworks.site.templates import template_mistakes
from wordworks.sources.packages import Packages

COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n"
"""Has Chromium compile a script as it downloads, rather than during the first key and the first guess."""


def render_site(content: Content, packages: Packages) -> Site:
    site = Site()
    with template_mistakes(content.own.templates):
        maker = PageMaker(content, packages, site)
        site.warnings += _contrast_warning("site", maker.colours("pages/hub"))
        for game in content.games:
            site.warnings += _contrast_warning(game.section, maker.colours(f"kinds/{game.kind}", game))
            site.add_page(f"{game.id}/", _game_html(site, maker, game, f"{game.id}/"))
            for former in sorted({*game.settings.former_ids} - {game.id}):
                site.add_page(
                    f"{former}/", maker.html("pages/moved", f"{former}/", game.writing.texts, to=game)
                )
        site.add_page("", _game_html(site, maker, maker.lone, "") if maker.lone else hub_html(maker))
        add_other_pages(site, maker, packages)
        shortcuts = {} if maker.lone else {f"{game.id}/": game.settings.title for game in content.games}
        app = manifest(
            maker.name, maker.language, maker.home_colours.colours["background"], maker.pictures, shortcuts
        )
        site.add("manifest.webmanifest", compact_json(app))
        site.add("embed.js", _embed_script(maker), offline=False)
        # Without it, Cloudflare answers every missing path with the home page.
        site.add("404.html", maker.notice("notFound", content.site.public_url or "/"), offline=False)
        for path, text in (hosting_files(content.site, site.files) | search_files(content)).items():
            site.add(path, text, offline=False)
        if content.own.style:
            refuse_other_hosts(IN_A_STYLE.findall(content.own.style), maker.allowed_origins, Path(STYLE))
            site.add(STYLE, content.own.style)
        add_static_files(site, content.own.static)
        site.warnings += [*content.own.warnings, *broken_links(content.own, site.files)]
        site.add("sw.js", service_worker(site, maker), offline=False)
    return site


def _embed_script(maker: PageMaker) -> str:
    """It runs in someone else's page, so it declares nothing there, and is ASCII whatever that page's encoding."""
    titles = {
        name: game.settings.title
        for game in maker.content.games
        for name in (game.id, *game.settings.former_ids)
    }
    return f"{{const TITLES={json.dumps(list(titles.items()))};{maker.bundles['embed/main.js']}}}\n"


def _contrast_warning(section: str, colours: PageColours) -> list[str]:
    poor = ", ".join(colours.poor_contrasts)
    return (
        [f"the colours under [{section}] are hard to read, with a contrast under {LEAST_CONTRAST}: {poor}."]
        if poor
        else []
    )


def _game_html(site: Site, maker: PageMaker, game: GamePage, path: str) -> str:
    """Adds the game's data files, worker and scripts too."""
    source, texts = f"kinds/{game.kind}", maker.texts(game.writing.texts, game)["script"]
    files = {name: site.add_asset(f"{name}.json", content) for name, content in game.files.items()}
    files |= {name: site.add_folder(name, texts) for name, texts in game.folders.items()}
    main, *further = game.scripts
    code = maker.bundles[f"{source}/{main}.js"]
    names = set(re.findall(r"\w+", code))
    # A first guess need not wait for the texts that only later scripts name. A list may be named by another text.
    first = {key: text for key, text in texts.items() if key in names or isinstance(text, list)}
    rest = f"Object.assign(TEXTS,{compact_json({key: texts[key] for key in texts if key not in first})});"
    for name in further:
        bundled = maker.bundles[f"{source}/{name}.js"]
        files[name] = site.add_asset(
            f"{game.kind}-{name.partition('/')[0]}.js", rest + bundled if "TEXTS" in bundled else bundled
        )
    files["later"] = site.add_asset(f"{game.id}-later.js", rest + maker.later_script(game, path))
    code = COMPILE_AT_ONCE + constants(TEXTS=first, ALPHABET=game.writing.alphabet) + code
    script = site.add_asset(f"{game.id}-game.js", code)
    return maker.html(source, path, game.writing.texts, game, game.letters_shown, script=script, files=files)
