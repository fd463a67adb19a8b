"""What a Windows console needs."""

import ctypes
import sys

import click

STANDARD_OUTPUT, ESCAPE_CODES = -11, 4
KEY_WITHOUT_A_CHARACTER = "\x1b[~"


def read_windows_key() -> str:
    """An arrow or function key comes as two characters, such as àK, which must not be typed."""
    key = click.getchar()
    return KEY_WITHOUT_A_CHARACTER if len(key) == 2 and key[0] in "\x00\xe0" else key


def switch_on_escape_codes() -> bool:
    """False on a console that is too old to have them."""
    if sys.platform != "win32":
        return True
    kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
    console = kernel.GetStdHandle(STANDARD_OUTPUT)
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | ESCAPE_CODES)
    )
