"""The Jinja environment that pages are rendered in."""

import base64
import hashlib
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import (
    BytecodeCache,
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from markupsafe import Markup, escape

from wordworks.sources.packages import Packages
from wordworks.support.errors import UserError
from wordworks.support.locations import TEMPLATE
from wordworks.support.memo import keep, recall


class _KeysFirst(Environment):
    """`text.copy` must be the text called "copy", not the dictionary's method."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)


class _NoIndentation(Extension):
    """Templates are indented for their readers; players need not download that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class _CompiledTemplates(BytecodeCache):
    """Compiling takes longer than rendering. Jinja's own cache would not notice a damaged file."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(recall("template", bucket.key) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        keep(bucket.bytecode_to_string(), "template", bucket.key)


def template_environment(packages: Packages, own_folder: Path | None = None) -> Environment:
    @cache
    def icon(name: str) -> Markup:
        """A Lucide icon, inlined. The .icon class gives it its size and stroke."""
        svg = packages.file("lucide-static", f"icons/{name}.svg").read_text(encoding="utf-8")
        drawing = svg.partition("<svg")[2].partition(">")[2]
        shapes = re.sub(r"\s*\n\s*", "", drawing)
        return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')

    environment = _KeysFirst(
        loader=FileSystemLoader(
            [*filter(None, [own_folder]), TEMPLATE, TEMPLATE / "core"], encoding="utf-8-sig"
        ),
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        extensions=[_NoIndentation],
    )
    environment.globals["icon"] = icon
    environment.filters["csp_hash"] = csp_hash
    environment.filters["emphasised"] = _emphasised
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


@contextmanager
def template_mistakes(own_folder: Path | None) -> Iterator[None]:
    """Turns a template's failure into a message that names its file and line."""
    try:
        yield
    except TemplateSyntaxError as error:
        raise UserError(
            f"{error.message}", file=Path(error.filename or TEMPLATE), line=error.lineno
        ) from None
    except Exception as error:
        # Jinja puts each template's own lines in the traceback.
        frames = traceback.extract_tb(error.__traceback__)
        own = [each for each in frames if own_folder and Path(each.filename).is_relative_to(own_folder)]
        if isinstance(error, UserError) or not (own or isinstance(error, TemplateError)):
            raise
        file, line = (Path(own[-1].filename), own[-1].lineno) if own else (TEMPLATE, None)
        raise UserError(f"a template cannot be filled in: {error}.", file=file, line=line) from None


def _emphasised(text: str, tag: str = "strong") -> Markup:
    """A text's **stars** become <strong>. All else in it stays text."""
    return Markup(re.sub(r"\*\*(.+?)\*\*", rf"<{tag}>\1</{tag}>", str(escape(text))))


def csp_hash(source: str) -> Markup:
    return Markup(f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'")
