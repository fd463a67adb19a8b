"""Turns a file into text, whichever program saved it."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from unidecode import unidecode

from wordworks.support.errors import UserError

MAX_BYTES = 200_000_000
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
BINARY_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x1f\x8b", b"{\\rtf")
SAVE_AS_TEXT = "Save it as plain text or CSV, in UTF-8."
WESTERN = "Windows-1252"
SILENT_MARKS = re.compile(r"[\s'’ʼ‘.!?¡¿\u00ad\u2010-\u2013-]")
LATIN_WORD = re.compile(r"[a-zà-öø-ɏḀ-ỿ]+")

Fold = Callable[[str], str | None]
"""Gives the letters that a spelling is played with, or None if it is not a word of those letters."""


def read_text(path: Path, code_page: str = WESTERN) -> str:
    """The file's text, with composed accents and every line ending in a line feed."""
    data = read_bytes(path)
    if data.startswith(BINARY_STARTS):
        raise UserError(
            "this is a spreadsheet, document or archive, which its name does not say.",
            file=path,
            remedy=SAVE_AS_TEXT,
        )
    text = _decode(data, path, code_page)
    if "\0" in text:
        raise UserError("this is not a text file.", file=path, remedy=SAVE_AS_TEXT)
    # Files joined end to end carry marks in the middle; old Windows tools end on Ctrl+Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return composed(text.replace("\r\n", "\n").replace("\r", "\n"))


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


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
    language: str = "en"

    def fold_loosely(self, spelling: str) -> str | None:
        """COULDN'T, MARY-JANE and ICE CREAM play as their letters."""
        parts = [self.fold(part) or self.fold(SILENT_MARKS.sub("", part)) for part in _words_in(spelling)]
        return "".join(filter(None, parts)) if parts and all(parts) else None


A_TO_Z = Letters()


def _words_in(phrase: str) -> list[str]:
    """They are folded one by one, so that two letters never join across a gap."""
    return [part for part in phrase.split() if not SILENT_MARKS.fullmatch(part)]


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"the file is over the limit of {MAX_BYTES // 10**6} MB.", file=path)
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read it: {error.strerror}.", file=path) from None


def _decode(data: bytes, path: Path, code_page: str) -> str:
    import chardet  # the terminal game must start without it

    options: dict[str, Any] = {"include_encodings": [*UNICODE, code_page], "no_match_encoding": code_page}
    try:
        return data.decode(chardet.detect(data, max_bytes=len(data) + 1, **options)["encoding"] or code_page)
    except UnicodeDecodeError:
        cause = f"the text is not in UTF-8, UTF-16 or {code_page}."
        raise UserError(cause, file=path, remedy=SAVE_AS_TEXT) from None
