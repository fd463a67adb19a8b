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
GIVE_FROM = "Give --from a git URL, or the URL or path of a wheel or archive."
SET_IT = "Before you publish with it, set WORDWORKS there to a public git URL, written as git+https://…"


@dataclass(frozen=True)
class Origin:
    requirement: str
    """What pip is given."""
    wheel: Path | None = None
    """A file to copy into the project, since the workflow cannot reach this machine."""

    @property
    def warning(self) -> str | None:
        if not self.requirement:
            return f"the workflow does not know where to install Wordworks from. {SET_IT}"
        if self.requirement.startswith("git+file:"):
            return f"GitHub cannot reach {self.requirement}. {SET_IT}"
        return None


def origin_of_new_site(given: str | None) -> Origin:
    """A copy that came from a ZIP, or from a wheel since deleted, can still start a site."""
    try:
        return find_origin(given)
    except UserError:
        if given:
            raise
        return Origin("")


def find_origin(given: str | None) -> Origin:
    place = given or _installed_from()
    # In a workflow, ${{ }} would be run.
    if re.search(r"\$\{\{|[\x00-\x1f]", place):
        raise UserError(f"{place!r} is not an address.", remedy=GIVE_FROM)
    place = _public(place)
    is_archive = place.partition("#")[0].endswith((".whl", ".zip", ".tar.gz"))
    if place.startswith("git+") or (is_archive and re.match("https?://", place)):
        return Origin(place)
    if not is_archive and re.match("(https?|ssh|git|file)://", place):
        return Origin(f"git+{place}")
    path = _path_of(place)
    if is_archive and path.is_file():
        return Origin(f"./{WHEELS}/{path.name}", path)
    is_bare_repository = (path / "HEAD").is_file() and (path / "objects").is_dir()
    if (path / ".git").exists() or is_bare_repository:
        return Origin(f"git+{path.resolve().as_uri()}")
    raise UserError(
        f"{place} is neither a wheel or archive that exists nor a git repository.", remedy=GIVE_FROM
    )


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
    remote, commit = _public(_git(folder, "remote", "get-url", "origin")), _git(folder, "rev-parse", "HEAD")
    # A path, or an SSH alias, means nothing on another machine.
    if not re.match("(https?|ssh|git)://", remote):
        return str(folder)
    # The commit is this very version, but the workflow can fetch it only if it was pushed.
    return f"git+{remote}@{commit}" if _git(folder, "branch", "--remotes", "--contains", commit) else remote


def _git(folder: Path, *arguments: str) -> str:
    command = ["git", "-C", str(folder), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def _public(place: str) -> str:
    """Without a password, which must not be committed; and over HTTPS, since the workflow has no SSH key."""
    place = re.sub(r"^((?:git\+)?https?://)[^/@]+@", r"\1", place)
    place = re.sub(r"^(git\+)?ssh://(?:[^/@]+@)?([^/:]+)(?::\d+)?/", r"\1https://\2/", place)
    return re.sub(r"^git@([^:/]+):", r"https://\1/", place)
