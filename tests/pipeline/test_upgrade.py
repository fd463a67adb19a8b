"""`wordworks upgrade`."""

import re
import shutil
import tomllib
import zipfile
from collections import Counter

import pytest

from tests.support.commands import FIXTURES, contents, wordworks
from tests.support.corpus import QUIET, write
from wordworks.project.settings.defaults import DEFAULT_GAMES
from wordworks.project.starting.workflow import WORKFLOW, workflow_text
from wordworks.project.upgrade.conversion import SHIPPED, convert
from wordworks.project.upgrade.plan import plan_upgrade
from wordworks.reading.word_list import read_word_list
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA

NEW_VERSION = "git+https://example.org/wordworks@v2"


@pytest.fixture
def released(tmp_path):
    """A folder as the last release's `init` made it."""
    zipfile.ZipFile(SHIPPED).extractall(data := tmp_path / "site/data")
    shutil.copytree(BUNDLED_DATA / "schedule", data / "schedule")
    workflow = workflow_text("git+https://example.org/wordworks@v1") + "# my own step\n"
    write(data.parent / WORKFLOW, workflow.replace("wordworks build", "wordworks build --strict"))
    return data


@pytest.fixture
def small(tiny):
    """The tiny corpus's folder of format 1, with a future day that the bundled layer now strikes."""
    shutil.rmtree(tiny.data)
    shutil.copytree(FIXTURES / "formats/data-1", tiny.data)
    tiny.write(
        "schedule/wordle.csv",
        "day,word4,word5,word6,word7,word8,word9,word10,note\n2026-12-25,soup,heart,,,,,,past\n2026-12-26,soup,heart,,,,,,\n",
    )
    write(tiny.bundled / "languages/en/block.txt", "heart")
    write(tiny.bundled / "rounds.toml", '[[round]]\nid = 1\nends_with = "p"\n')
    tiny.write("answers.txt", tiny.read("answers.txt") + "whale\n")
    tiny.write("wordworks.toml", tiny.read("wordworks.toml").replace("answers_sha256", "# answers_sha256"))
    write(tiny.data.parent / WORKFLOW, workflow_text("git+https://example.org/wordworks@v1"))
    return tiny


def plan(tiny):
    return plan_upgrade(tiny.data, NEW_VERSION, QUIET, tiny.packages, tiny.bundled)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def converted(data):
    return "\n".join(convert(data, BUNDLED_DATA))


def own_text(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines()[2:] if line]


def test_a_released_folder_keeps_its_days_and_drops_our_lines(released, real_build):
    before = contents(released.parent)
    shown = wordworks("upgrade", "--from", NEW_VERSION, "--dry-run", cwd=released.parent).stdout
    assert contents(released.parent) == before
    assert "english/block.txt: drops 1,7" in shown
    assert f"pages.yml: installs {NEW_VERSION}" in shown

    assert wordworks("upgrade", "--from", NEW_VERSION, cwd=released.parent).stdout.startswith(
        shown.split("\n\n")[0]
    )
    after = contents(released.parent)
    assert {name: after[name] for name in after if "schedule" in name} == {
        name: before[name] for name in before if "schedule" in name
    }
    assert (
        sum(content.count(b"\n") for name, content in after.items() if not re.search("schedule|record", name))
        < 250
    )
    assert after[str(WORKFLOW)].decode() == workflow_text(NEW_VERSION) + "# my own step\n"
    assert not (released / "english").exists()

    assert "Nothing to change" in wordworks("upgrade", "--from", NEW_VERSION, cwd=released.parent).stdout
    edit(released / "wordworks.toml", "[site]", "[site]\nmaker = true")
    wordworks("build", cwd=released.parent)
    assert contents(released.parent / "build/site") == contents(real_build / "site")


def test_a_maintainers_words_comments_and_deletions_are_kept(released):
    edit(released / "english/block.txt", "\nabortion\n", "\n# Not in my class\nZebra\n")
    edit(released / "english/obscure.txt", "\nabbess\n", "\nabbess  # ask the twins\n")
    (released / "english/add.txt").write_text('["zorb", "blorp"]', encoding="utf-16")
    (released / "french/add.txt").write_text("mot;sens\nkiff;x\ntéki;mine\n", encoding="cp1252")
    (released / "english/names.txt").write_text("zorbia\n")
    (released / "english/variants.txt").unlink()
    edit(released / "proxle/vague.txt", "\nable\n", "\n")
    shown = converted(released)

    lists = released / "languages"
    assert own_text(lists / "en/block.txt") == ["# Not in my class", "Zebra", "-abortion"]
    assert (lists / "en/obscure.txt").read_text() == "abbess  # ask the twins\n"
    assert read_word_list(lists / "en/add.txt").words == ["zorb", "blorp"]
    assert own_text(lists / "fr/add.txt") == ["mot;sens", "téki;mine"]
    assert (released / "proxle/vague.txt").read_text() == "-able\n"
    # A list that was replaced or deleted must not keep our curation switched off.
    assert (lists / "en/names.txt").read_text() == "zorbia\n"
    assert not (lists / "en/variants.txt").exists()
    assert (
        "names.txt: keeps 1 of yours in languages/en/names.txt; 182 of ours that it lacked now apply" in shown
    )


def test_a_definition_added_below_ours_becomes_the_only_one(released):
    path = released / "english/definitions.csv"
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = [line for line in lines if line[0] != "#"][1:]
    senses = Counter(row.split(",")[0] for row in rows)
    first, second, *_ = (row for row in rows if senses[row.split(",")[0]] == 1)
    extended, deleted = (row.split(",")[0] for row in (first, second))
    path.write_text(
        "\n".join([*(line for line in lines if line != second), f'{extended},noun,"mine, at last"']),
        encoding="utf-8",
    )
    converted(released)
    assert (released / "languages/en/definitions.csv").read_text().splitlines()[1:] == [
        "word,part_of_speech,definition",
        f'{extended},noun,"mine, at last"',
        f"-{deleted},,",
    ]


def test_rounds_that_were_added_changed_or_deleted_stay_so(released):
    path = released / "rounds.toml"
    edit(path, 'rule = "ends with p"', 'rule = "ends with a pea"')
    edit(path, '[[round]]\nid = 3\nrule = "has the letters dog in sequence"\nin_sequence = "dog"\n', "")
    path.write_text(
        path.read_text(encoding="utf-8") + '\n# For Friday\n[[round]]\nid = 900\ncontains = "zz"\n',
        encoding="utf-8",
    )
    converted(released)
    assert "# For Friday\n[[round]]\nid = 900" in path.read_text()
    assert tomllib.loads(path.read_text()) == {
        "remove": [3],
        "round": [{"id": 1, "rule": "ends with a pea", "ends_with": "p"}, {"id": 900, "contains": "zz"}],
    }


@pytest.mark.parametrize(
    "text",
    [
        "# mine\n",
        "[proxle]\nmodel = 'old'\nenabled = false\n# mine\n[cacaple]\nmin_distance = 3\n"
        '[cacaple.targets]\nrose = "x"\n[french]\nmin_zipf = 3',
        '# mine\nformat = 1\nwordle.title = "Dotted"\nenglish = { min_zipf = 3 }\n',
        '# mine\r\n[ "site" ]\r\ntitle = """a\n[wordle]"""\r\n',
    ],
)
def test_the_settings_mean_what_they_did_and_keep_their_comments(tmp_path, text):
    write(tmp_path / "wordworks.toml", text)
    converted(tmp_path)
    old, new = tomllib.loads(text), tomllib.loads((tmp_path / "wordworks.toml").read_text())
    old.get("proxle", {}).pop("model", None)
    assert list(new["games"].items()) == [(game, old.get(game, {})) for game in DEFAULT_GAMES]
    assert list(new.get("languages", {}).values()) == [
        old[name] for name in ("english", "french") if name in old
    ]
    assert (new["format"], new.get("site")) == (2, old.get("site"))
    assert "# mine" in (tmp_path / "wordworks.toml").read_text()


def test_only_future_days_that_are_struck_are_dealt_again(small):
    upgrade = plan(small)
    assert (
        "schedule/wordle.csv: days added: 0, puzzles replaced: 1\n  2026-12-26  heart → tiger"
        in upgrade.lines
    )
    upgrade.apply()
    assert small.read("schedule/wordle.csv").splitlines()[1:] == [
        "2026-12-25,soup,heart,,,,,,past",
        "2026-12-26,soup,tiger,,,,,,",
    ]
    assert any(
        "2026-12-25: HEART is not an answer (blocked)" in warning for warning in small.build().warnings
    )


def test_a_folder_of_format_2_still_gets_its_workflow_and_days_mended(small):
    plan(small).apply()
    write(small.bundled / "languages/en/block.txt", "tiger")
    write(small.data.parent / WORKFLOW, workflow_text("git+https://example.org/wordworks@v1"))
    edit(small.data / "wordworks.toml", "[games.proxle]", '[games.proxle]\nmodel = "old"')
    changed = [line.split(":")[0] for line in plan(small).lines]
    assert changed == [WORKFLOW.as_posix(), "wordworks.toml", "schedule/wordle.csv", "record/wordle.jsonl"]


def test_it_can_be_interrupted_at_any_write(small, tmp_path_factory, monkeypatch):
    root, upgrade = small.data.parent, plan(small)
    original = shutil.copytree(root, tmp_path_factory.mktemp("original"), dirs_exist_ok=True)
    upgrade.apply()
    finished, write_bytes = contents(root), atomic.write_bytes
    for writes in range(sum(content is not None for content in upgrade.changes.values()) + 1):
        shutil.rmtree(root)
        shutil.copytree(original, root)
        allowed = iter(range(writes))
        with monkeypatch.context() as patch:
            patch.setattr(
                atomic,
                "write_bytes",
                lambda *arguments, allowed=allowed: (next(allowed), write_bytes(*arguments)),
            )
            with pytest.raises(StopIteration):
                upgrade.apply()
        if writes:
            with pytest.raises(UserError, match="upgrade was interrupted"):
                small.project()
        plan(small).apply()
        assert contents(root) == finished


def test_a_folder_that_cannot_be_upgraded_is_left_as_it_is(small):
    small.write("schedule/cacaple.csv", "day,target,word\nsoon,caca,bols\n")
    before = contents(small.data)
    with pytest.raises(UserError, match=r"(?s)data/schedule/cacaple.csv, line 2.*Nothing was changed"):
        plan(small)
    assert contents(small.data) == before
