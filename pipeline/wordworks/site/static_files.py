"""Publishes a site's static/ folder. Pictures lose their metadata, which may say where they were taken."""

import io
import re
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from wordworks.site.files import Site
from wordworks.support.errors import UserError
from wordworks.support.memo import memo

LARGEST_KEPT_OFFLINE = 500_000
"""Of the static files that a page shows."""
PICTURES = (".jpg", ".jpeg", ".jfif", ".png", ".gif", ".webp", ".avif", ".heic", ".heif", ".tif", ".tiff")
ORIENTATION = 0x0112
NEEDED_TO_DRAW = ("icc_profile", "transparency", "duration", "loop", "background")


def add_static_files(site: Site, static: dict[str, Path]) -> None:
    ours = {
        name.lower()
        for path in (*site.files, "sw.js", ".wordworks")
        for name in (path, path.partition("/")[0])
    }
    showing = b"".join(content for path, content in site.files.items() if path.endswith((".html", ".css")))
    for name, path in static.items():
        if name.lower() in ours or any(name.lower().startswith(f"{each.lower()}/") for each in site.files):
            raise UserError(f'the site has a file of its own at "{name}".', file=path, remedy="Rename yours.")
    for name, path in static.items():
        content = path.read_bytes()
        if path.suffix.lower() in PICTURES:
            content = memo(partial(_only_pixels, content, path), "picture", content)
        elif path.suffix.lower() == ".svg":
            content = re.sub(rb"(?s)<metadata\b(?:[^>]*/>|.*?</metadata>)", b"", content)
        # Hosts may add to HTML, which would fail the service worker's check of it.
        is_shown = quote(name).encode() in showing and path.suffix != ".html"
        site.add(name, content, offline=is_shown and len(content) <= LARGEST_KEPT_OFFLINE)


def _only_pixels(content: bytes, path: Path) -> bytes:
    """It keeps its format, its colours and which way up it is."""
    from PIL import Image  # slow to import

    try:
        image: Any = Image.open(io.BytesIO(content))
        image.load()
        (exif := Image.Exif()).update(
            {ORIENTATION: turn} if (turn := image.getexif().get(ORIENTATION, 1)) != 1 else {}
        )
        image.info = {name: value for name, value in image.info.items() if name in NEEDED_TO_DRAW}
        options = {"icc_profile": image.info.get("icc_profile")} | ({"exif": exif} if exif else {})
        if image.format in ("JPEG", "MPO"):
            options |= {"format": "JPEG", "qtables": image.quantization}
        elif getattr(image, "is_animated", False) and image.format != "TIFF":
            options |= {"format": image.format, "save_all": True, "comment": b""}
        else:
            options, image = options | {"format": image.format}, image.copy()
        image.save(
            stream := io.BytesIO(),
            **options,
            **({"quality": 90} if options["format"] in ("WEBP", "AVIF") else {}),
        )
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        cause = "this picture cannot be read, so its metadata cannot be removed."
        raise UserError(cause, file=path, remedy="Save it as JPEG or PNG.") from None
    return stream.getvalue()
