"""A maintainer's data folder, with its settings read."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import create_model

from wordworks.config import Config, GameSettings
from wordworks.errors import UserError
from wordworks.locations import CONFIG_NAME
from wordworks.reading.toml_file import read_toml


@dataclass(frozen=True)
class Project:
    folder: Path
    config: Config

    def file(self, name: str) -> Path:
        """A path from the settings; a relative one starts at the data folder."""
        return self.folder / Path(name).expanduser()


def load_project(folder: Path, game_settings: Mapping[str, type[GameSettings]]) -> Project:
    if not (folder / CONFIG_NAME).is_file():
        raise UserError(
            f"there is no {CONFIG_NAME} here.", file=folder, remedy="Give --data the folder that holds one."
        )
    sections: dict[str, Any] = {name: (kind, {}) for name, kind in game_settings.items()}
    model = create_model("ProjectConfig", __base__=Config, **sections)
    return Project(folder, read_toml(folder / CONFIG_NAME, model))
