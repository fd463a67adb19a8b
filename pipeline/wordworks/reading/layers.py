"""A site's folder, laid over the bundled data."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wordworks.reading.parts import split_part
from wordworks.support.digest import digest, file_digest, files_under
from wordworks.support.locations import BUNDLED_DATA

DATA_SUFFIXES = (".toml", ".txt", ".csv", ".jsonl")


@dataclass(frozen=True)
class Layers:
    site: Path
    bundled: Path = BUNDLED_DATA
    home: Path | None = None
    """Where the paths in the settings start, if `site` is a working copy of that folder."""

    @property
    def folders(self) -> list[Path]:
        """The bundled one first, so that the site has the last word."""
        return [self.site] if self.bundled.resolve() == self.site.resolve() else [self.bundled, self.site]

    def find(self, name: str) -> list[Path]:
        """The file of this name in each layer that has one."""
        return [folder / name for folder in self.folders if (folder / name).is_file()]

    def named(self, name: str) -> Path:
        """The file that a path in the settings names."""
        return (self.home or self.site) / Path(split_part(name)[0]).expanduser()

    def digest(self, named_files: Iterable[str]) -> str:
        """Changes whenever a data file in any layer does, or one of the named files."""
        found = [(path.relative_to(folder), path) for folder in self.folders for path in data_files(folder)]
        found += [(Path(name), self.named(name)) for name in named_files]
        return digest(*(f"{name} {file_digest(path)}" for name, path in found if path.is_file()))


def data_files(folder: Path) -> list[Path]:
    return [path for path in files_under(folder) if path.suffix in DATA_SUFFIXES]
