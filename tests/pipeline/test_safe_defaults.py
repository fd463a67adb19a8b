"""What a site never shows or publishes unasked."""

import base64
import io
import json
import re
import zlib

import pytest
from PIL import Image

from tests.support.commands import bundled, run

LIST = '[games.class]\nkind = "wordle"\nlanguage = "en"\nwords = "words.csv"\n'
DECODE = """import { readFileSync } from "node:fs";
import { Words } from "./site_template/core/dictionary";
const files = JSON.parse(readFileSync(0, "utf8")).map((file) => new Words(file));
console.log(JSON.stringify(files.flatMap((words) => words.list.filter((_, at) => words.isOfferable(at)))));"""


def offered_words(site, tmp_path):
    """Every word that a shipped file marks as one to show first. A kind of file that is not known here fails."""
    from_dictionaries, words = (
        [json.loads(path.read_bytes())[0] for path in site.glob("assets/round.*/*")],
        set(),
    )
    for path in site.glob("assets/*.json"):
        file = json.loads(path.read_bytes())
        match re.sub(r"(-(\d+|other))*\..*", "", path.name):
            case "words":
                from_dictionaries.append(file)
            case "wordle":
                words.add(file["opener"])
            case "definitions":
                from_dictionaries.append({"words": file["words"], "tiers": "o" * len(file["senses"])})
                words |= file["forms"].keys()
            case "meanings":
                words |= file["meanings"].keys()
            case "rounds":
                words |= {word for row in file["rounds"] for word in row[6]}
            case "ladder":
                offered = file["words"].split()[: file["offerable"]]
                words |= {entry.partition("/")[0] for entry in offered} - file["targets"].keys()
            case "meaning":
                words |= {word for relatives in file["relatives"].values() for word in relatives.split()}
            case name:
                # These hold places among the answers, a maintainer's own words, or notes on words that were typed.
                assert name in ("themes", "spellings", "list", "ladder-notes", "proxle-days"), path.name
    (tmp_path / "decode.js").write_text(bundled(DECODE, "--platform=node"))
    return (
        words
        | set(json.loads(run("node", tmp_path / "decode.js", stdin=json.dumps(from_dictionaries)).stdout))
    ) - {""}


def test_every_shipped_file_offers_only_words_that_were_read(real_build, column, tmp_path):
    offered = offered_words(real_build / "site", tmp_path)
    assert len(offered) > 30_000
    assert offered - set(column("from lexicon select word where offerable")) == set()


@pytest.mark.parametrize(
    ("audience", "expected"), [("children", set()), ("everyone", {"whale", "horse", "bols"})]
)
def test_no_kind_offers_children_a_mature_word(tiny, tmp_path, audience, expected):
    tiny.configure(
        "".join(
            f'[games.{game}]\naudience = "{audience}"\n'
            for game in ("wordle", "biggest", "cacaple", "proxle")
        )
    )
    tiny.write("languages/en/mature.txt", "whale\nhorse")
    tiny.write("languages/fr/mature.txt", "bols")
    tiny.build()
    assert offered_words(tiny.output.site, tmp_path) & {"whale", "horse", "bols"} == expected
    assert audience == "everyone" or not {"whale", "horse", "bols"} & set(
        tiny.column("from puzzles select word")
    )


def test_a_list_is_for_children_and_none_of_it_is_plain_text(tiny, tmp_path):
    tiny.configure(LIST, games=[])
    tiny.write("languages/en/mature.txt", "whale")
    tiny.write("words.csv", "Word,Clue,Message,Notes\napple,,,\nQuokka,Smiles a lot,Visit Perth,Ask Tom")
    built = tiny.build()
    everything = b"".join(built.site.files.values()).lower()
    assert [text for text in (b"quokka", b"smiles", b"perth", b"ask tom") if text in everything] == []
    [code] = (json.loads(path.read_bytes()) for path in tiny.output.site.glob("assets/list.*"))
    assert json.loads(zlib.decompress(base64.urlsafe_b64decode(code + "==")))["entries"][1] == {
        "word": "Quokka",
        "clue": "Smiles a lot",
        "message": "Visit Perth",
    }
    assert 'not used: "Notes"' in built.warnings[0]
    assert "whale" not in offered_words(tiny.output.site, tmp_path)
    assert not {"report/index.html", "make/index.html"} & built.site.files.keys()


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_a_picture_is_published_without_its_place_and_the_right_way_up(tiny, suffix):
    tiny.configure("", games=["cacaple"])
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret camera", 0x8825: {1: "N", 2: (51.0, 30.0, 0.0)}})
    (tiny.data / "static").mkdir()
    Image.new("RGB", (40, 20), "teal").save(tiny.data / f"static/us.{suffix}", exif=exif, comment=b"Secret")
    published = tiny.build().site.files[f"us.{suffix}"]
    assert b"Secret" not in published
    assert dict(Image.open(io.BytesIO(published)).getexif()) == {0x0112: 6}
