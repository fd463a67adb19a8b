"""The GitHub Pages workflow of a site."""

import json
import re
from pathlib import Path

from wordworks.project.starting.origin import WHEELS, Origin
from wordworks.support.digest import digest
from wordworks.support.locations import TEMPLATE

WORKFLOW = Path(".github/workflows/pages.yml")
INSTALLS_FROM = re.compile(r"(?m)^([ \t]*WORDWORKS:[ \t]*)([^\r\n]*?)((?:[ \t]+#[^\r\n]*)?\r?)$")

RELEASED = ("e76baa5c02d6", "6f33841013ea", "eaeff536943f")
"""The digests of the workflows that earlier versions wrote."""


def is_as_released(workflow: str) -> bool:
    """Whether it has none of a maintainer's own changes, so that it can be replaced."""
    lines = (line.rstrip() for line in workflow.splitlines())
    return (
        digest("\n".join(x for x in lines if x and not x.lstrip().startswith(("#", "WORDWORKS:"))))
        in RELEASED
    )


def workflow_text(requirement: str, workflow: str | None = None) -> str:
    """The workflow, or else a new one, installing Wordworks from there."""
    text = workflow or (TEMPLATE / "hosting/pages.yml").read_text(encoding="utf-8")
    # A JSON string is a YAML string too.
    return INSTALLS_FROM.sub(lambda match: match[1] + json.dumps(requirement) + match[3], text)


def workflow_files(origin: Origin, workflow: str | None = None) -> dict[Path, bytes]:
    """The workflow and any wheel that it installs, by their paths from the repository's root."""
    wheel = {Path(WHEELS, origin.wheel.name): origin.wheel.read_bytes()} if origin.wheel else {}
    return wheel | {WORKFLOW: workflow_text(origin.requirement, workflow).encode()}
