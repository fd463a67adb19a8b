"""Cache files that carry their own checksum, so that a damaged one reads as missing."""

import json
from pathlib import Path
from typing import Any

from wordworks.support import atomic
from wordworks.support.digest import digest


def write_sealed_bytes(path: Path, body: bytes) -> None:
    atomic.write_bytes(path, digest(body).encode() + b"\n" + body)


def unsealed(path: Path) -> bytes | None:
    try:
        seal, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return body if seal == digest(body).encode() else None


def write_sealed(path: Path, value: Any) -> None:
    write_sealed_bytes(path, json.dumps(value).encode())


def read_sealed(path: Path) -> Any:
    return json.loads(unsealed(path) or "null")
