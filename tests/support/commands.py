import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures"
NOW = "2026-12-25T06:00"


def run(*command, cwd=None, env=None, check=True, stdin=""):
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert (done.returncode == 0) == check, done.stdout + done.stderr
    return done


def wordworks(*arguments, **options):
    """Runs the real command. With check=False it must fail, and without a traceback."""
    return run(sys.executable, "-m", "wordworks", *arguments, **options)


def bundled(entry, *options):
    """A TypeScript file, or source text that imports from the checkout, as one script."""
    source = [entry] if isinstance(entry, Path) else ["--loader=ts"]
    esbuild = ROOT / "node_modules/.bin/esbuild"
    return run(esbuild, *source, "--bundle", *options, cwd=ROOT, stdin=str(entry)).stdout


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
