"""Bundles and minifies scripts and styles with esbuild."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from wordworks.sources.node import find_node
from wordworks.sources.packages import Packages
from wordworks.support.digest import file_digest, files_under
from wordworks.support.errors import UserError
from wordworks.support.locations import TEMPLATE
from wordworks.support.memo import memo

ENTRY_POINTS = ("main.ts", "boot.ts", "later.ts", "*worker.ts", "style.css", "later.css")
LIBRARIES = ("leven", "papaparse", "uqr", "valibot")
OPTIONS = (
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--target=es2022,chrome117,firefox121,safari16.4",
    "--legal-comments=none",
    "--log-level=error",
    # A checkout has a tsconfig.json and a wheel has none; both must give the same bytes.
    '--tsconfig-raw={"compilerOptions":{"strict":true}}',
)


def bundle(packages: Packages) -> dict[str, str]:
    """Each entry point's output, by its path in site_template with .js for .ts."""
    sources = (
        path
        for path in files_under(TEMPLATE)
        if path.suffix not in (".j2", ".html") and path.parent.name != "texts"
    )
    key = (f"{path.relative_to(TEMPLATE)} {file_digest(path)}" for path in sources)
    return memo(lambda: _run_esbuild(packages), "bundle", packages.key, *key)


def _run_esbuild(packages: Packages) -> dict[str, str]:
    entries = [
        str(path.relative_to(TEMPLATE)) for name in ENTRY_POINTS for path in files_under(TEMPLATE, name)
    ]
    libraries = os.pathsep.join(str(packages.node_modules(name)) for name in LIBRARIES)
    with tempfile.TemporaryDirectory() as folder:
        esbuild = [find_node().program, str(packages.node_modules("esbuild") / "esbuild/bin/esbuild")]
        done = subprocess.run(
            [*esbuild, *entries, *OPTIONS, "--outbase=.", f"--outdir={folder}"],
            cwd=TEMPLATE,
            env={**os.environ, "NODE_PATH": libraries},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            raise UserError(f"a script or style does not compile.\n{done.stderr.strip()}", file=TEMPLATE)
        return {path.relative_to(folder).as_posix(): _tight(path) for path in files_under(Path(folder))}


def _tight(path: Path) -> str:
    """esbuild leaves a space after each custom property's colon."""
    text = path.read_text(encoding="utf-8").strip()
    return re.sub(r"(--[\w-]+:) ", r"\1", text) if path.suffix == ".css" else text
