"""Where the package finds its own files and keeps its cache."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from wordworks.support.errors import UserError

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries these folders inside the package; a checkout has them at its root.
BUNDLED = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parents[1]
SQL = BUNDLED / "sql"
TEMPLATE = BUNDLED / "site_template"
BUNDLED_DATA = BUNDLED / "data"
NPM_LOCK = BUNDLED / "package-lock.json"
CONFIG_NAME = "wordworks.toml"


def cache_folder() -> Path:
    return Path(os.environ.get("WORDWORKS_CACHE") or user_cache_path("wordworks")).resolve()


def data_folder(given: Path | None = None) -> Path:
    if given is not None:
        return given
    if (Path("data") / CONFIG_NAME).is_file():
        return Path("data")
    if Path(CONFIG_NAME).is_file():
        raise UserError(
            "you are inside a data folder.", remedy="Run this from the folder above, or add `--data .`"
        )
    return BUNDLED_DATA
