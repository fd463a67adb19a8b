"""The four games that a site has if it declares none. Their ids bring their kind, language and settings."""

from typing import Any

DEFAULT_GAMES: dict[str, dict[str, Any]] = {
    "wordle": {"kind": "wordle", "language": "en", "title": "Wordle Ultimate"},
    "biggest": {"kind": "biggest", "language": "en", "title": "Biggest Word"},
    "cacaple": {"kind": "ladder", "language": "fr", "title": "Cacaple"},
    "proxle": {"kind": "proxle", "language": "en", "title": "Proxle"},
}
CACAPLE_TARGETS = {
    "targets": {"caca": "💩", "pipi": "🚽", "vomi": "🤢"},
    "rotation": ["caca", "pipi", "caca", "pipi", "caca", "vomi", "pipi"],
}
CACAPLE_CONNECTIVITY = 0.8


def is_default_game(game_id: str, kind: object) -> bool:
    return game_id in DEFAULT_GAMES and DEFAULT_GAMES[game_id]["kind"] == kind


def with_defaults(game_id: str, given: dict[str, Any]) -> dict[str, Any]:
    """A game's section, with the keys that its id implies."""
    default = DEFAULT_GAMES.get(game_id, {})
    if not default or given.get("kind", default["kind"]) != default["kind"]:
        return {"title": game_id.replace("-", " ").replace("_", " ").capitalize()} | given
    section = default | given
    if game_id == "cacaple" and section["language"] == default["language"]:
        # Its rotation goes with its targets: other targets take turns.
        return (
            {"min_connectivity": CACAPLE_CONNECTIVITY}
            | ({} if "targets" in given else CACAPLE_TARGETS)
            | section
        )
    return section
