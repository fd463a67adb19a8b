import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.commands import wordworks
from wordworks.reading import list_file, text
from wordworks.reading.word_list import read_word_list
from wordworks.support.errors import UserError

WORDS = ["null", "pate", "nan", "oeuf", "true"]
LINES = "NULL\nPâté\nnan\nŒuf\nTRUE\n"


def each(template):
    return "".join(template.format(word=word, n=n) + "\n" for n, word in enumerate(LINES.split(), start=1))


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt"):
        path = tmp_path / name.partition("#")[0]
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_word_list(path, name=name)

    return read


@pytest.mark.parametrize(
    "content",
    [
        *(
            LINES.encode(encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        unicodedata.normalize("NFD", LINES),
        each('"{word}"'),
        each("  {word}\xa0 # a note\n"),
        each("{word},,"),
        each("{word}\t{n}"),
        each("{word} {n}"),
        each("{n}. {word}"),
        each("{word};0,{n}"),
        "# a comment\n\nword\n" + LINES,
        "My favourite words\n\nWord\n" + LINES,
        "sep=;\nMy list;;\nmot;sens\n" + each("{word};chose"),
        "Details,Figures\nword,count\n" + each("{word},{n}") + "Total,15\n",
        f"```json\n// a comment\n{json.dumps(LINES.split())}\n```",
        "word,sense\n" + each('{word},"A thing.\nUsually, ""red""\nor\nblue",{n}'),
        "sense,word\n" + each('"sweet\njuicy",{word}'),
        each("- {word}"),
        "WORDS I LIKE\n" + LINES,
        "ANIMALS\n=======\n" + LINES,
        "Name,Meaning\n" + each("{word},a thing").lower(),
        "Wort;Anzahl\n" + each("{word};{n}").replace(";2", ";"),
        "lemma,count\n" + each("{word},{n}"),
        "id,rule,word,n_letters\n" + each('1,"no s, no t",{word},4'),
        ", ".join(LINES.split()),
        json.dumps(LINES.split()),
        json.dumps([{"id": 1, "word": word} for word in LINES.split()], indent=2),
        json.dumps([[word, 3] for word in LINES.split()]),
    ],
    ids=repr,
)
def test_lists_are_read_as_people_save_them(read, content):
    assert read(content).words == WORDS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.dic", "3\nseal/SM\nstoat/G\tpo:noun\nvole\n"),
        ("a.dic", "seal\nstoat\nvole\n"),
        (
            "a.ts",
            "export const WORDS: string[] = [\n\t'seal', // [first]\n\t'stoat',\n\t'vole',\n]\nconst x = WORDS[0]",
        ),
        ("a.js", "/* ['not', 'these'] */ const w =\n['seal',\"stoat\", 'vole']"),
        ("a.js", "let list = [{day: 1, word: 'seal'}, {day: 2, word: 'stoat'}, {day: 3, word: 'vole'}]"),
        ("a.ts#answers", "const w = {valid: ['mink'], \"answers\": ['seal', 'stoat', 'vole']}"),
        ("a.json#answers", '{"valid": ["mink"], "answers": ["seal", "stoat", "vole"]}'),
        ("a.json", '{"seal": 12, "stoat": 7, "vole": 3}'),
        ("a.txt", "#separator:tab\n#deck column:1\nZoo\tseal\tswims\nZoo\tstoat\thunts\nZoo\tvole\tdigs"),
        ("a.txt", "SEAL STOAT VOLE\n"),
        ("a.txt", "seal\nstoat" + " " * 200_000 + "\nvole"),
        ("a.csv", "meaning,word\nthe # one,seal\nb,stoat # sure\nc,vole\n"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_is_read_by_its_type(read, name, content):
    assert read(content, name).words == ["seal", "stoat", "vole"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ts", "const w = {a: ['x'], b: ['y']}", r'it has 2 arrays: "a", "b".\nChoose one .* "a.ts#a"'),
        ("a.ts#c", "const a = ['x']", 'no array called "c", only "a"'),
        ("a.js", "const a = ['x', other]", "line 1: this array cannot be read"),
        ("a.js", "const a = ['x',", "this array never ends"),
        ("a.js", "alert(1)", "it has no array of words"),
        ("a.xlsx", "seal\nstoat", "it cannot be read as a spreadsheet"),
    ],
)
def test_a_file_that_its_type_cannot_read_says_why(read, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read(content, name)


@pytest.mark.parametrize("content", ["word\n", "word,definition\n"])
def test_a_table_with_only_a_header_has_no_words(read, content):
    assert read(content, "a.csv").words == []


@pytest.mark.parametrize("content", ["apple\nword\npear", "word\nwork\nworld", '["word", "apple"]', "word"])
def test_word_is_a_word_where_it_is_no_header(read, content):
    assert "word" in read(content).words


@pytest.mark.parametrize("title", ["Animals\n\n", "ANSWERS\n", "answers\n\n"])
def test_a_title_of_one_word_is_skipped(read, title):
    assert read(f"{title}cat\ndog\n").words == ["cat", "dog"]


@pytest.mark.parametrize("first", ["answers\n", "Alice\n", "ant\n\n"])
def test_a_first_word_that_may_be_a_title_is_kept_and_questioned(read, first):
    result = read(f"{first}cat\ndog\n")
    assert result.words == [first.strip().lower(), "cat", "dog"]
    assert "If it is a title, put # before it" in result.remarks[0]


@pytest.mark.parametrize("content", ['"apple\npear\nfig\nplum"\n', '"apple,1\npear,2\n"plum",3\n'])
def test_a_stray_quote_swallows_no_other_line(read, content):
    assert "pear" in read(content).words


def test_skipped_lines_are_counted_and_explained(read):
    result = read(f"apple\nice cream\nit's\nслово\nAPPLE\n{'a' * 31}\nfig\npear\nplum\n")
    assert result.words == ["apple", "fig", "pear", "plum"]
    assert [remark.split(": ", 1)[1] for remark in result.remarks] == [
        "skipped 2 lines: not a single word of letters (first at line 2: 'ice cream')",
        "skipped 1 line: repeated (line 5: 'APPLE')",
        f"skipped 1 line: longer than 30 letters (line 6: '{'a' * 31}')",
        "skipped 1 word with a letter outside the alphabet:\n  line 4: слово (с л о в)",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cat,chat\ndog,chien\n", "columns 1 and 2 each look like words"),
        ('["cat",\n"dog"', "line 2: this is not valid JSON"),
        ("cat\nice cream\nit's\n", "most of its entries are not words"),
        ("[" * 100_000, "too deeply nested"),
        (b"PK\x03\x04...", "spreadsheet"),
        (b"apple\n" * 50 + b"\x00", "not a text file"),
        (b"\x81\x8d", "not in UTF-8"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_cannot_be_read_names_its_cause(read, content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


@pytest.mark.parametrize("content", [LINES, json.dumps(WORDS)])
def test_lists_past_the_limits_are_refused(read, monkeypatch, content):
    monkeypatch.setattr(list_file, "MAX_WORDS", 5)
    assert read(content).words == WORDS
    monkeypatch.setattr(list_file, "MAX_WORDS", 4)
    with pytest.raises(UserError, match="limit of 4 words"):
        read(content)
    monkeypatch.setattr(text, "MAX_BYTES", 10)
    with pytest.raises(UserError, match="over the limit"):
        read(content)


@given(st.binary(max_size=60) | st.text('ab,;\t\n"# 1é[]{}:').map(str.encode))
def test_any_bytes_give_plain_words_or_a_message(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(content)
    try:
        words = read_word_list(path).words
    except UserError:
        words = []
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)


def test_the_list_command_keeps_remarks_and_escape_codes_out_of_its_output(tmp_path):
    (tmp_path / "list.txt").write_text("Pear\n\x1b[31mred\napple\n")
    done = wordworks("list", tmp_path / "list.txt")
    assert done.stdout == "pear\napple\n"
    assert "line 2" in done.stderr
    assert "\x1b" not in done.stderr
    assert "cannot read it" in wordworks("list", tmp_path / "missing.txt", check=False).stderr
