"""Fetches a maintainer's word list from a URL, once."""

from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.request import Request, urlopen

from wordworks.reading.text import MAX_BYTES
from wordworks.support import atomic
from wordworks.support.digest import file_digest
from wordworks.support.errors import SourceError
from wordworks.support.locations import cache_folder
from wordworks.support.progress import Progress

TIMEOUT_SECONDS = 60
TRIES = 3
CHUNK_BYTES = 1 << 20


def download(url: str, sha256: str, progress: Progress) -> Path:
    cached = cache_folder() / "lists" / sha256
    if not (cached.is_file() and file_digest(cached) == sha256):
        with progress.step(f"Fetch {url}"), atomic.replacing(cached) as draft:
            if not any(_is_saved_whole(url, draft) for _ in range(TRIES)):
                raise SourceError(f"the download of {url} was cut short.", remedy="Build again.")
            check_hash(draft, sha256, url)
    return cached


def check_hash(path: Path, sha256: str, name: str) -> None:
    if (actual := file_digest(path)) != sha256:
        raise SourceError(
            f"{name} has the SHA-256 {actual}, not the {sha256} in wordworks.toml.",
            remedy="If you trust the file as it is now, put its hash there.",
        )


def _is_saved_whole(url: str, path: Path) -> bool:
    too_large = SourceError(f"{url} is over the limit of {MAX_BYTES // 10**6} MB.")
    try:
        request = Request(url, headers={"User-Agent": "wordworks"})
        with urlopen(request, timeout=TIMEOUT_SECONDS) as response, path.open("wb") as stream:
            if (promised := int(response.headers.get("Content-Length") or 0)) > MAX_BYTES:
                raise too_large
            while chunk := response.read(CHUNK_BYTES):
                stream.write(chunk)
                if stream.tell() > MAX_BYTES:
                    raise too_large
            return stream.tell() >= promised
    except (IncompleteRead, ConnectionResetError):
        return False
    except (OSError, HTTPException, ValueError) as error:
        remedy = "Check the address and your connection. Once fetched, the list is kept for later builds."
        raise SourceError(f"could not fetch {url}: {error}.", remedy=remedy) from None
