"""Bundles and minifies scripts and styles with esbuild."""

import os
import subprocess
import tempfile
from pathlib import Path

from wordworks.digest import files_under
from wordworks.errors import UserError
from wordworks.locations import TEMPLATE
from wordworks.sources.node import find_node

ENTRY_POINTS = ("main.ts", "boot.ts", "*worker.ts", "style.css")
OPTIONS = (
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--target=es2022,chrome111,firefox115,safari16",
    "--legal-comments=none",
    "--log-level=error",
    # A checkout has a tsconfig.json and a wheel has none; both must give the same bytes.
    '--tsconfig-raw={"compilerOptions":{"strict":true}}',
)


def bundle(node_modules: Path) -> dict[str, str]:
    """Each entry point's output, by its path in site_template with .js for .ts."""
    entries = [
        str(path.relative_to(TEMPLATE)) for name in ENTRY_POINTS for path in files_under(TEMPLATE, name)
    ]
    with tempfile.TemporaryDirectory() as folder:
        esbuild = [find_node().program, str(node_modules / "esbuild/bin/esbuild")]
        done = subprocess.run(
            [*esbuild, *entries, *OPTIONS, "--outbase=.", f"--outdir={folder}"],
            cwd=TEMPLATE,
            env={**os.environ, "NODE_PATH": str(node_modules)},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            raise UserError(f"a script or style does not compile.\n{done.stderr.strip()}", file=TEMPLATE)
        return {
            path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8").strip()
            for path in files_under(Path(folder))
        }
