"""Turns a file into text, whichever program saved it."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from unidecode import unidecode

from wordworks.support.errors import UserError

MAX_BYTES = 200_000_000
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
BINARY_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x1f\x8b", b"{\\rtf")
SAVE_AS_TEXT = "Save it as plain text or CSV, in UTF-8."
WESTERN = "Windows-1252"
LATIN_WORD = re.compile(r"[a-zà-öø-ɏḀ-ỿ]+")

Fold = Callable[[str], str | None]
"""Gives the letters that a spelling is played with, or None if it is not a word of those letters."""


def read_text(path: Path, code_page: str = WESTERN) -> str:
    """The file's text, with composed accents and every line ending in a line feed."""
    data = read_bytes(path)
    if data.startswith(BINARY_STARTS):
        raise UserError("this is a spreadsheet, document or archive.", file=path, remedy=SAVE_AS_TEXT)
    text = _decode(data, path, code_page)
    if "\0" in text:
        raise UserError("this is not a text file.", file=path, remedy=SAVE_AS_TEXT)
    # Files joined end to end carry marks in the middle; old Windows tools end on Ctrl+Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def fold(spelling: str) -> str | None:
    """The word in lowercase a–z (Œuf gives oeuf), or None if it has anything but Latin letters."""
    if spelling.isascii():
        return spelling.lower() if spelling.isalpha() else None
    lowered = unicodedata.normalize("NFKC", spelling).lower()
    folded = unidecode(lowered).lower()
    return folded if LATIN_WORD.fullmatch(lowered) and folded.isalpha() else None


class Letters(NamedTuple):
    """What a reader needs to know of a language."""

    fold: Fold = fold
    lower: Callable[[str], str] = str.lower
    code_page: str = WESTERN
    """What Windows saves its text in, if not in Unicode."""


A_TO_Z = Letters()


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"the file is over the limit of {MAX_BYTES // 10**6} MB.", file=path)
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read it: {error.strerror}.", file=path) from None


def _decode(data: bytes, path: Path, code_page: str) -> str:
    for encoding in _likely_encodings(data, code_page):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise UserError(f"the text is not in UTF-8, UTF-16 or {code_page}.", file=path, remedy=SAVE_AS_TEXT)


def _likely_encodings(data: bytes, code_page: str) -> tuple[str, ...]:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    start = data[:200]
    if start.count(0) > len(start) / 3:
        return ("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be",)
    return ("utf-8", code_page)
