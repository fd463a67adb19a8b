"""The site's icons and link preview: from a maintainer's logo, or else drawn in the site's colours."""

import io
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from wordworks.reading.text import read_bytes
from wordworks.site.colours import contrast
from wordworks.site.fonts import BASIC, font_path
from wordworks.sources.node import find_node
from wordworks.sources.packages import Packages
from wordworks.support.digest import files_under
from wordworks.support.errors import UserError
from wordworks.support.locations import TEMPLATE
from wordworks.support.memo import memo

if TYPE_CHECKING:
    from PIL.Image import Image

Pictures = dict[str, bytes]
MAX_BYTES, MAX_PIXELS = 20_000_000, 50_000_000
WIDEST, NEARLY_OPAQUE, LEAST_LOGO_CONTRAST = 20, 240, 2.5
GROUNDS = ("#ffffff", "#181f35")
HEADER_SIZE, DRAWN_SIZE = (480, 160), 1024
CANVASES = {
    "icon-192.png": ((192, 192), 0.86),
    "icon-512.png": ((512, 512), 0.86),
    # Phones cut this one to a circle.
    "maskable.png": ((512, 512), 0.58),
    "preview.png": ((1200, 630), 0.7),
}
"""Each picture's size, and how much of it the logo may fill."""
RASTERISE = """
const { readFileSync } = require("node:fs");
const [library, font, size] = process.argv.slice(1);
const { initWasm, Resvg } = require(library);
initWasm(readFileSync(`${library}/index_bg.wasm`)).then(() => {
  const [svg, fonts] = [readFileSync(0), { fontBuffers: [readFileSync(font)] }];
  const { width, height } = new Resvg(svg, { font: fonts });
  const fitTo = { mode: width > height ? "width" : "height", value: Number(size) };
  process.stdout.write(new Resvg(svg, { font: fonts, fitTo }).render().asPng());
}).catch((error) => { console.error(error.message); process.exit(1) });
"""


def bundled_pictures() -> Pictures:
    """Wordworks's own W."""
    return {path.name: path.read_bytes() for path in files_under(TEMPLATE / "core/logo")}


def own_pictures(logo: Path | None, colours: Mapping[str, str], packages: Packages) -> Pictures:
    """With no logo, four tiles."""
    if logo and logo.is_file() and logo.stat().st_size > MAX_BYTES:
        raise UserError(f"a logo can have {MAX_BYTES // 10**6} MB at most.", file=logo)
    background, accent, ink = (colours[name] for name in ("background", "accent", "on_accent"))
    if not logo:
        return memo(lambda: _pictures(_tiles(accent, ink), accent), "tiles", accent, ink)
    data = read_bytes(logo)
    return memo(
        lambda: _pictures(_on_a_ground(_opened(logo, data, packages)), background),
        packages.key,
        data,
        background,
    )


def _pictures(logo: "Image", background: str) -> Pictures:
    from PIL import Image, ImageOps  # slow to import

    pictures = {"logo.png": ImageOps.contain(logo, HEADER_SIZE, Image.Resampling.LANCZOS)}
    for name, ((width, height), share) in CANVASES.items():
        fitted = ImageOps.contain(logo, (int(width * share), int(height * share)), Image.Resampling.LANCZOS)
        pictures[name] = Image.new("RGB", (width, height), background)
        pictures[name].paste(fitted, ((width - fitted.width) // 2, (height - fitted.height) // 2), fitted)
    streams = {name: io.BytesIO() for name in pictures}
    for name, picture in pictures.items():
        picture.save(streams[name], "PNG")
    return {name: stream.getvalue() for name, stream in streams.items()}


def _opened(path: Path, data: bytes, packages: Packages) -> "Image":
    """Only pixels are published, so neither a script in an SVG nor a photo's location can be."""
    from PIL import Image, ImageOps

    try:
        image = Image.open(
            io.BytesIO(_rasterised(path, data, packages) if path.suffix.lower() == ".svg" else data)
        )
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        if max(image.size) > WIDEST * min(image.size):
            cause = f"it is {image.width} by {image.height} pixels, and a logo can be {WIDEST} by 1 at most."
            raise UserError(cause, file=path, remedy="Crop it.")
        pixels = ImageOps.exif_transpose(image).convert("RGBA")
        pixels.info = {}
        return pixels
    except Image.DecompressionBombError:
        raise UserError(f"a logo can have {MAX_PIXELS // 10**6} million pixels at most.", file=path) from None
    except (OSError, SyntaxError):
        raise UserError(
            "it is not a whole picture.", file=path, remedy="Save it as PNG, JPEG or SVG."
        ) from None


def _on_a_ground(logo: "Image") -> "Image":
    """A player may choose light or dark, so a transparent logo that would vanish on either gets a plate."""
    from PIL import Image, ImageDraw, ImageStat

    opacity = logo.getchannel("A")
    if not 1 < ImageStat.Stat(opacity).mean[0] < NEARLY_OPAQUE:
        return logo
    ink = "#" + bytes(map(round, ImageStat.Stat(logo.convert("RGB"), opacity).mean)).hex()
    worst, best = sorted(GROUNDS, key=lambda ground: contrast(ink, ground))
    if contrast(ink, worst) >= LEAST_LOGO_CONTRAST:
        return logo
    margin = min(logo.size) // 8 + 1
    plate = Image.new("RGBA", (logo.width + 2 * margin, logo.height + 2 * margin))
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *plate.size), 2 * margin, best)
    plate.alpha_composite(logo, (margin, margin))
    return plate


def _rasterised(path: Path, svg: bytes, packages: Packages) -> bytes:
    library = packages.node_modules("@resvg/resvg-wasm") / "@resvg/resvg-wasm"
    command = [
        find_node().program,
        "-e",
        RASTERISE,
        str(library),
        str(font_path(packages, BASIC)),
        str(DRAWN_SIZE),
    ]
    done = subprocess.run(command, input=svg, capture_output=True, check=False)
    if done.returncode:
        raise UserError(
            f"this SVG cannot be drawn: {done.stderr.decode(errors='replace').strip()[:200]}.", file=path
        )
    return done.stdout


def _tiles(accent: str, ink: str) -> "Image":
    from PIL import Image, ImageDraw

    image = Image.new("RGBA", (DRAWN_SIZE, DRAWN_SIZE))
    draw, unit = ImageDraw.Draw(image), DRAWN_SIZE // 64
    draw.rounded_rectangle((0, 0, DRAWN_SIZE, DRAWN_SIZE), 14 * unit, accent)
    for left, top in ((13, 13), (34, 13), (13, 34), (34, 34)):
        box = (left * unit, top * unit, (left + 17) * unit, (top + 17) * unit)
        draw.rounded_rectangle(box, 4 * unit, ink if left == top else None, ink, 3 * unit)
    return image
