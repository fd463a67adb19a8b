"""The web app manifest."""

from typing import Any

ICONS = (
    ("192x192", "icon-192.png", "any"),
    ("512x512", "icon-512.png", "any"),
    ("512x512", "maskable.png", "maskable"),
)


def manifest(
    name: str, language: str, colour: str, assets: dict[str, str], shortcuts: dict[str, str]
) -> dict[str, Any]:
    # No "id": it would resolve against the origin, which one owner's sites share.
    return {
        "name": name,
        "short_name": name,
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {
                "src": assets.get(file, assets["icon-512.png"]),
                "sizes": sizes,
                "type": "image/png",
                "purpose": purpose,
            }
            for sizes, file, purpose in ICONS
        ],
        "shortcuts": [{"name": title, "url": path} for path, title in shortcuts.items()],
    }
