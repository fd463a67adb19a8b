"""Where a site's workflow installs Wordworks from."""

import json
import re
import subprocess
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from wordworks.support.errors import UserError

WHEELS = "vendor"
GIVE_FROM = "Give --from a git URL, or the URL or path of a wheel."


@dataclass(frozen=True)
class Origin:
    requirement: str
    """What pip is given."""
    wheel: Path | None = None
    """A file to copy into the project, since the workflow cannot reach this machine."""

    @property
    def warning(self) -> str | None:
        if self.requirement.startswith("git+file:"):
            return f"GitHub cannot reach {self.requirement}. Set WORDWORKS in the workflow to a public URL."
        return None


def find_origin(given: str | None) -> Origin:
    place = given or _installed_from()
    # In a workflow, ${{ }} would be run.
    if re.search(r"\$\{\{|[\x00-\x1f]", place):
        raise UserError(f"{place!r} is not an address.", remedy=GIVE_FROM)
    place = _public(place)
    is_wheel = place.partition("#")[0].endswith(".whl")
    if place.startswith("git+") or (is_wheel and re.match("https?://", place)):
        return Origin(place)
    if not is_wheel and re.match("(https?|ssh|git|file)://", place):
        return Origin(f"git+{place}")
    path = _path_of(place)
    if is_wheel and path.is_file():
        return Origin(f"./{WHEELS}/{path.name}", path)
    if (path / ".git").exists():
        return Origin(f"git+{path.resolve().as_uri()}")
    raise UserError(f"{place} is neither a wheel that exists nor a git repository.", remedy=GIVE_FROM)


def _path_of(place: str) -> Path:
    return Path(url2pathname(urlsplit(place).path)) if place.startswith("file:") else Path(place).expanduser()


def _installed_from() -> str:
    """Installers record this in direct_url.json (PEP 610)."""
    record = json.loads(distribution("wordworks").read_text("direct_url.json") or "{}")
    if "url" not in record:
        raise UserError("this copy of Wordworks does not know where it came from.", remedy=GIVE_FROM)
    if "vcs_info" in record:
        return f"git+{record['url']}@{record['vcs_info']['commit_id']}"
    if "dir_info" not in record:
        return str(record["url"])
    folder = _path_of(record["url"])
    if not (folder / ".git").exists():
        return str(folder)
    remote, commit = _git(folder, "remote", "get-url", "origin"), _git(folder, "rev-parse", "HEAD")
    if not remote:
        return str(folder)
    # The commit is this very version, but the workflow can fetch it only if it was pushed.
    is_pushed = "://" in _public(remote) and _git(folder, "branch", "--remotes", "--contains", commit)
    return f"git+{_public(remote)}@{commit}" if is_pushed else remote


def _git(folder: Path, *arguments: str) -> str:
    command = ["git", "-C", str(folder), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def _public(place: str) -> str:
    """Without a password, which must not be committed; and over HTTPS, since the workflow has no SSH key."""
    place = re.sub(r"^((?:git\+)?https?://)[^/@]+@", r"\1", place)
    return re.sub(r"^git@([^:/]+):", r"https://\1/", place)
