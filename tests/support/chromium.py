"""Finds a browser for the tests and benchmarks, or installs one. They are never skipped."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
"""The same engine with no window around it, which opens a page in far less time."""
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find(playwright, preferred):
    if setting := os.environ.get("WORDWORKS_CHROMIUM"):
        if not shutil.which(setting):
            raise RuntimeError(f"WORDWORKS_CHROMIUM is {setting}, which is not a program.")
        return shutil.which(setting)
    places = (*preferred, *NAMES, MAC_CHROME, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, places)), None)


def installers():
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        yield [
            "sh",
            "-c",
            f"apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium {SHELL}",
        ]


def launch(playwright, *preferred):
    for command in installers():
        if not find(playwright, preferred):
            subprocess.run(command, check=False)
    if not (program := find(playwright, preferred)):
        raise RuntimeError("No browser could be installed. Put Chrome on PATH, or set WORDWORKS_CHROMIUM.")
    return playwright.chromium.launch(executable_path=program, args=QUIET)
