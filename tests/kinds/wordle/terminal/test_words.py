import sys
from contextlib import nullcontext
from datetime import date
from types import SimpleNamespace

import pytest

from tests.kinds.wordle.terminal.support import DATA, TODAY, dealt, finished, play
from tests.support.commands import run
from wordworks.kinds.wordle.terminal.preparing import prepare_words
from wordworks.kinds.wordle.terminal.puzzles import Choices, Dealer
from wordworks.kinds.wordle.terminal.words import cache_key, cached_words
from wordworks.reading.backup import Play
from wordworks.support.errors import UserError
from wordworks.support.memo import memo_file
from wordworks.support.progress import Progress


def test_every_answer_is_a_guess_with_a_definition(words):
    assert list(words.by_length) == list(range(4, 11))
    for vocabulary in words.by_length.values():
        assert set(vocabulary.answers) <= vocabulary.dictionary & vocabulary.definitions.keys()
        assert set().union(*vocabulary.themes.values()) <= set(vocabulary.answers)
        # A day that has begun keeps its word, even one that is no longer an answer.
        assert set(vocabulary.days) <= vocabulary.dictionary
        assert set(vocabulary.days[367:]) <= set(vocabulary.answers)


def test_names_and_plurals_are_guesses_but_never_answers(words):
    for word in ("john", "harry", "hands"):
        assert word in words.by_length[len(word)].dictionary
        assert word not in words.by_length[len(word)].answers


def test_easy_draws_from_the_commonest_quarter(words):
    answers = words.by_length[5].answers
    assert answers.index("house") < len(answers) / 4 < answers.index("cynic")
    assert set(dealt(words, 100, difficulty="easy")) <= set(answers[: len(answers) // 4])


def test_a_theme_is_dealt_whole_before_any_word_repeats(words):
    animals = words.by_length[6].themes["animals"]
    assert "rabbit" in animals
    assert sorted(dealt(words, len(animals), length=6, theme="animals")) == sorted(animals)


def test_a_random_word_avoids_those_played_but_a_seed_ignores_them(words):
    fresh, *used = words.by_length[5].answers
    history = [Play(word, "practice", {"answer": word}, (), 0) for word in used]
    assert Dealer(words, Choices(), TODAY).deal(TODAY, history).game.answer == fresh
    assert [Dealer(words, Choices(seed=0), TODAY).deal(TODAY, history).game.answer] == dealt(words, seed=0)
    assert dealt(words, 3, seed=0) == dealt(words, 3, seed=0) != dealt(words, 3, seed=1)


def test_a_daily_is_followed_by_random_words_until_the_day_turns(words):
    dealer = Dealer(words, Choices(daily=True), TODAY)
    days = [dealer.deal(day, []).day for day in (TODAY, TODAY, date(2026, 12, 26))]
    assert days == [TODAY, None, date(2026, 12, 26)]


@pytest.mark.parametrize("puzzle", [None, {"answer": 5}, {"answer": "float", "difficulty": []}])
def test_a_saved_daily_that_is_no_game_is_not_resumed(words, puzzle):
    save = Play(f"{TODAY}/5", "daily", puzzle, ("crane",), 0)
    assert Dealer(words, Choices(daily=True), TODAY).deal(TODAY, [finished("x"), save]).game.guesses == ()


@pytest.mark.usefixtures("words")
def test_a_later_start_imports_nothing_heavy():
    done = run(sys.executable, "-X", "importtime", "-m", "wordworks", "play", "-g", "--data", DATA)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "wordworks.kinds.wordle.terminal.playing" in imported
    assert not imported & {"duckdb", "pydantic", "numpy", "rich"}


def test_preparing_shows_progress_and_builds_nothing_else(tiny, capsys):
    with tiny.scope("wordle") as scope:
        scope.warehouse.progress = Progress()
        prepare_words(SimpleNamespace(game=lambda *_: nullcontext(scope)), tiny.data, "progress")
    built = scope.warehouse.steps.ran + scope.warehouse.steps.reused
    assert "game_wordle: wordle_answers" in built
    assert not [
        x for x in built if any(y in x for y in ("language_fr", "lexique", "solutions", "proxle", "round"))
    ]
    assert "Preparing the words" in capsys.readouterr().err


def test_the_cache_follows_content(tiny, prepare, tmp_path):
    outside = tmp_path / "answers.lst"
    outside.write_text("horse\nbread\n")
    tiny.configure('[languages.en]\nanswers = "../answers.lst"')
    prepared = prepare()
    assert sorted(prepared.by_length[5].answers) == ["bread", "horse"]
    cached = memo_file(*cache_key(tiny.data, None))
    edits = {outside: b"horse\nwhale\n", tiny.data / "wordworks.toml": b"", cached: cached.read_bytes()[:-9]}
    for path, content in edits.items():
        original = path.read_bytes()
        path.write_bytes(content)
        assert cached_words(tiny.data, None) is None
        path.write_bytes(original)
        assert cached_words(tiny.data, None) == prepared
    tiny.write("languages/en/block.txt", "horse")
    assert cached_words(tiny.data, None) is None


def test_a_small_list_says_what_it_has(tiny, prepare):
    tiny.write("answers.txt", "soup\nrabbit\n")
    tiny.configure('[languages.en]\nanswers = "answers.txt"')
    words = prepare()
    assert dealt(words) == dealt(words, difficulty="easy") == ["soup"]
    for choices, message in [
        ({"length": 5}, "no answers of 5 letters.\nChoose --length 4 or 6."),
        ({"theme": "food"}, "has no themes"),
        ({"daily": True}, "(?s)no daily word.*wordworks schedule update"),
    ]:
        with pytest.raises(UserError, match=message):
            dealt(words, **choices)


def test_a_missing_theme_says_what_there_is(tiny, prepare):
    tiny.configure("[games.wordle]\nmin_theme_answers = 2")
    tiny.write("languages/en/familiar.txt", "encoding")
    words = prepare()
    with pytest.raises(
        UserError, match=r"food has too few answers of 8 letters.\nChoose --length 5, or --theme"
    ):
        dealt(words, theme="food", length=8)
    with pytest.raises(UserError, match=r'Did you mean "animals"\? The themes are animals, food'):
        dealt(words, theme="animal")


def test_a_withdrawn_day_gives_a_practice_game(tiny, prepare):
    tiny.write(
        "schedule/wordle.csv", "day,word4,word5,word6,word7,word8,word9,word10\n2026-12-25,,horse,,,,,\n"
    )
    tiny.write("languages/en/block.txt", "horse")
    assert prepare().withdrawn(TODAY)
    shown = play("-g", "--daily", data=tiny.data).stdout
    assert "Today's puzzle was withdrawn" in shown
    assert "Random word" in shown


def test_hard_mode_refuses_without_spending_a_turn(tiny, prepare):
    tiny.write("answers.txt", "cynic")
    tiny.write("languages/en/add.txt", "cynic\ncecum\ncandy")
    tiny.write("languages/en/definitions.csv", "word,part_of_speech,definition\ncynic,noun,[red] a doubter\n")
    tiny.configure('[languages.en]\nanswers = "answers.txt"')
    prepare()
    shown = play("-g", "--difficulty", "hard", typed=["cecum", "candy", "cynic"], data=tiny.data).stdout
    assert "[C] -E- (C) -U- -M-" in shown
    assert "The guess must contain two Cs." in shown
    assert "You won in 2 guesses! The answer was CYNIC.\n(noun) [red] a doubter" in shown
