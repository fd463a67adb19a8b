"""The Jinja environment that pages are rendered in."""

import base64
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from wordworks.locations import TEMPLATE


class _KeysFirst(Environment):
    """`text.copy` must be the text called "copy", not the dictionary's method."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)


class _NoIndentation(Extension):
    """Templates are indented for their readers; players need not download that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def template_environment(icons: Path) -> Environment:
    def icon(name: str) -> Markup:
        """A Lucide icon, inlined. The .icon class gives it its size and stroke."""
        drawing = (icons / f"{name}.svg").read_text(encoding="utf-8").partition("<svg")[2].partition(">")[2]
        shapes = re.sub(r"\s*\n\s*", "", drawing)
        return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')

    environment = _KeysFirst(
        loader=FileSystemLoader(TEMPLATE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        extensions=[_NoIndentation],
    )
    environment.globals["icon"] = icon
    environment.filters["csp_hash"] = _csp_hash
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def core_texts(language: str) -> Any:
    return json.loads((TEMPLATE / "core/texts" / f"{language}.json").read_bytes())


def _csp_hash(source: str) -> Markup:
    return Markup(f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'")
