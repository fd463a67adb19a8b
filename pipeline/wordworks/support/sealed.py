"""Cache files that carry their own checksum, so that a damaged one reads as missing."""

import json
from pathlib import Path
from typing import Any

from wordworks.support import atomic
from wordworks.support.digest import digest


def write_sealed(path: Path, value: Any) -> None:
    body = json.dumps(value)
    atomic.write_text(path, f"{digest(body)}\n{body}")


def read_sealed(path: Path) -> Any:
    """None if the file is missing or damaged."""
    try:
        seal, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(body) if seal == digest(body).encode() else None
