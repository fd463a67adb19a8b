"""A Wordle's files for the browser. site_template/kinds/wordle/words.ts reads them."""

from math import isqrt
from typing import cast

from wordworks.kinds.kind import Export
from wordworks.kinds.wordle.rules import USUAL_LENGTH
from wordworks.kinds.wordle.settings import WordleScope
from wordworks.kinds.wordle.shapes import Entry, Facts, ListFile, WordleFile
from wordworks.languages.shipping import (
    definition_files,
    digits,
    front_coded,
    spelling_files,
    split_word_files,
    word_files,
)
from wordworks.schedule.file import MAX_DAYS
from wordworks.schedule.model import ONLY_TRACK
from wordworks.site.files import as_code, compact_json
from wordworks.support.plurals import counted, numbers

OWN_ANSWERS_KEPT_SECRET = 60
FEWEST_WORDS_FOR_THE_COACH = 20


def puzzles_kept_secret(scope: WordleScope) -> int:
    """How many of the coming words practice and the coach must not show. A short list would give them away."""
    if scope.settings.words:
        return MAX_DAYS
    return OWN_ANSWERS_KEPT_SECRET if scope.language.settings.answers else 0


def export(scope: WordleScope) -> Export:
    settings, secret = scope.settings, puzzles_kept_secret(scope)
    counts = dict(scope.rows("from wordle_answers select n_letters, count(*) group by 1 order by 1"))
    lengths = list(counts) if settings.words else settings.lengths
    usual = USUAL_LENGTH if USUAL_LENGTH in counts else min(counts)
    # Other lengths stay whole, so that games can share their files.
    split = USUAL_LENGTH if USUAL_LENGTH in lengths or settings.words else usual
    files = word_files(scope.words, settings.audience, [length for length in lengths if length != split])
    files |= split_word_files(scope.words, settings.audience, split) if split in lengths else {}
    files |= (
        {"list": _list_file(scope)}
        if settings.words
        else definition_files(scope.words, settings.audience, lengths)
    )
    files |= spelling_files(scope.words, lengths)
    for length in counts:
        files |= _length_files(scope, length)
    themes = scope.rows(
        "from wordle_themes select theme, list_sort(list(distinct n_letters)) group by 1 order by 1"
    )
    coached = "from stage.offerable select n_letters where recognisable group by 1 having count(*) >= ?"
    facts = Facts(
        lengths=list(counts),
        length=usual,
        limits={length: settings.daily_limit(length) for length in counts},
        themes=dict(themes),
        curated=bool(scope.language.file.lengths) and not secret,
        coached=sorted(counts.keys() & scope.column(coached, FEWEST_WORDS_FOR_THE_COACH if secret else 1)),
        secret=0 if settings.words else secret,
        playsLinks=scope.has_maker,
        language=scope.language.code,
        hasList=bool(settings.words),
        hasClues=scope.value("from raw.list_days select count(*) > 0 where clue <> ''"),
    )
    if settings.daily == "one":
        published = "from wordle_schedule select n_letters where day <= ? order by day"
        facts["dayLengths"] = digits(scope.column(published, scope.published_until))
    guesses = scope.value("from wordle_guesses select count(*)")
    answers = f"{counted(sum(counts.values()), 'answer')} of {numbers(list(counts))} letters"
    return Export(
        files=files,
        facts=facts,
        scripts=[
            *(["lists/main"] if settings.words else ["main", "lists/main"] if scope.has_maker else ["main"]),
            "worker",
        ],
        tracks=[ONLY_TRACK] if settings.daily == "one" else [str(length) for length in counts],
        summary=[f"{guesses:,} guesses, {answers}" + (f", themes: {len(themes)}" if themes else "")],
    )


def _length_files(scope: WordleScope, length: int) -> dict[str, str]:
    settings = scope.settings
    answers = scope.column("from wordle_answers select word where n_letters = ? order by word", length)
    extra = """from stage.extra_forms anti join lexicon using (word)
        select distinct word where length(word) = ? order by word"""
    if settings.words:
        forms = WordleFile(
            extra=front_coded(scope.column(extra, length)), former="", days="", base=0, opener=""
        )
        return {f"wordle-{length}": compact_json(forms)}
    days = scope.column(
        """from wordle_schedule select if(withdrawn is null, word, '')
        where (n_letters = ? or ?) and day <= ? order by day""",
        *(length, settings.daily == "one", scope.published_until),
    )
    former = sorted({word for word in days if len(word) == length} - set(answers))
    answers += former
    # An index into the answers is smaller than the word, and spoils nothing at a glance.
    places, base = {word: place for place, word in enumerate(answers)}, isqrt(len(answers)) + 1
    themes = (
        "from wordle_themes select theme, list(word order by word) where n_letters = ? group by 1 order by 1"
    )
    file: WordleFile = {
        "extra": front_coded(scope.column(extra, length)),
        "former": front_coded(former),
        "days": digits(part for word in days for part in divmod(places.get(word, len(answers)), base)),
        "base": base,
        "opener": scope.value("from wordle_openers select word where n_letters = ? and rank = 1", length),
    }
    return {
        f"wordle-{length}": compact_json(file),
        f"themes-{length}": compact_json(
            {theme: front_coded(words) for theme, words in scope.rows(themes, length)}
        ),
    }


def _list_file(scope: WordleScope) -> str:
    places: dict[str, int] = {}
    file = ListFile(entries=[], days={})
    for track, word, *texts in scope.rows(
        """from stage.puzzles as puzzle left join raw.list_days using (day, track)
        select track, if(withdrawn is null, spelling, null), clue, definition, message, set_name, respelt
        where day <= ? order by day, n_letters""",
        scope.published_until,
    ):
        names = ("clue", "definition", "message", "set", "respelt")
        entry = cast(
            Entry, {"word": word} | {name: text for name, text in zip(names, texts, strict=True) if text}
        )
        if word and places.setdefault(repr(entry), len(places)) == len(file["entries"]):
            file["entries"].append(entry)
        file["days"].setdefault(track, []).append(places[repr(entry)] if word else -1)
    return compact_json(as_code(file))
