"""Downloads that go wrong."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.commands import wordworks
from tests.support.corpus import QUIET, write
from wordworks.sources import packages
from wordworks.sources.download import download
from wordworks.support.errors import SourceError

WORDS = b"apple\n" * 1000


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDWORKS_CACHE", str(tmp_path))


@pytest.mark.parametrize("cuts", [1, 3])
def test_a_download_that_is_cut_short_is_tried_again(cuts):
    bodies = iter([WORDS[:100]] * cuts + [WORDS])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", len(WORDS))
            self.end_headers()
            self.wfile.write(next(bodies))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        arguments = (
            f"http://127.0.0.1:{server.server_port}/words.txt",
            hashlib.sha256(WORDS).hexdigest(),
            QUIET,
        )
        if cuts == 3:
            with pytest.raises(SourceError, match="cut short"):
                download(*arguments)
        assert download(*arguments).read_bytes() == WORDS
        server.shutdown()


def test_esbuild_without_its_program_is_fetched_again_by_the_next_build(monkeypatch):
    installs = iter([["esbuild"], ["esbuild", "@esbuild/linux-x64"]])

    def npm(_command, folder, _named):
        for name in next(installs):
            write(folder / "node_modules" / name / "package.json", "{}")

    monkeypatch.setattr(packages, "_fetch", npm)
    with pytest.raises(SourceError, match="the program of esbuild"):
        packages.Packages(QUIET).node_modules("esbuild")
    assert (packages.Packages(QUIET).node_modules("esbuild") / "@esbuild/linux-x64").is_dir()


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (
            ["init", "new", "--language", "it", "--game", "ladder", "--game", "proxle"],
            "",
            "lacks word vectors",
        ),
        (["build"], '[games.b]\nkind = "biggest"\nlanguage = "it"', "lacks a catalogue of rounds"),
        (["build"], '[games.w]\nkind = "wordle"\nlanguage = "it"\nlengths = [11]', "too few were read"),
        (
            ["schedule", "update"],
            '[games.wordle]\n[languages.en]\nanswers = "gone.txt"',
            "gone.txt: cannot read",
        ),
        (["build"], '[site]\nlogo = "gone.png"', "gone.png"),
        (["build"], "[games.wordle]", "no such schedule"),
    ],
)
def test_what_cannot_be_done_is_refused_before_anything_is_fetched(tmp_path, arguments, settings, cause):
    write(tmp_path / "data/wordworks.toml", f"format = 2\n{settings}")
    assert cause in wordworks(*arguments, cwd=tmp_path, check=False).stderr
    assert not (tmp_path / "packages").exists()


def test_a_list_that_goes_to_a_file_is_in_utf_8_whatever_the_systems_code_page(tmp_path):
    write(tmp_path / "list.txt", "żółć\n")
    done = wordworks("list", tmp_path / "list.txt", "--language", "pl", env={"PYTHONIOENCODING": "cp1252"})
    assert done.stdout == "żółć\n"
