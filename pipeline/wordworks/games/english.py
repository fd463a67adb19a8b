"""The English files that games share. Each is a single download, however many games export it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from wordworks.plurals import counted
from wordworks.warehouse import Warehouse

WORDS_NAMED = 20
OWN_FILE_LENGTHS = range(3, 11)
"""The lengths that some game loads alone. The others share a file, which compresses better."""


def front_coded(words: list[str]) -> str:
    """Sorted words as one string, each without the letters that it shares with the word before.

    A mark counts those letters (# is none, $ is one ...). For a word as long as the one before, a capital
    on the first new letter says as much: "#bandKRk" is BAND, BANK and BARK.
    """
    parts = []
    for previous, word in zip(["", *words], words, strict=False):
        shared, most = 0, min(len(previous), len(word))
        while shared < most and previous[shared] == word[shared]:
            shared += 1
        rest = word[shared:]
        parts.append(rest.capitalize() if len(word) == len(previous) else chr(ord("#") + shared) + rest)
    return "".join(parts)


def word_files(warehouse: Warehouse, lengths: range | None = None) -> dict[str, Any]:
    """`words-3` to `words-10`; and `words-other`, if no lengths are given. Read by core/dictionary.ts."""
    return {f"words-{name}": _word_file(warehouse, name) for name in lengths or [*OWN_FILE_LENGTHS, "other"]}


@lru_cache(maxsize=len(OWN_FILE_LENGTHS) + 1)
def _word_file(warehouse: Warehouse, name: int | str) -> dict[str, str]:
    [(words, tiers)] = warehouse.rows(
        """from words left join stage.english_exclusions using (word)
        select string_agg(word, ' ' order by word), string_agg(
            case when blocked then 'b' when reason is null then 'a' when everyday and reason <> 'name' then 'e'
            else '.' end, '' order by word
        )
        where if(n_letters between ? and ?, n_letters::text, 'other') = ?""",
        OWN_FILE_LENGTHS[0],
        OWN_FILE_LENGTHS[-1],
        str(name),
    )
    return {"words": front_coded((words or "").split()), "tiers": tiers or ""}


def definition_files(warehouse: Warehouse, lengths: range) -> dict[str, Any]:
    """`definitions-N`: the senses of every word that could be an answer. Read by core/ui/definition.ts."""
    files: dict[str, dict[str, list[list[str]]]] = {f"definitions-{length}": {} for length in lengths}
    for word, part_of_speech, definition in warehouse.rows(
        """from definitions anti join stage.english_exclusions using (word)
        select word, part_of_speech, definition where length(word) between ? and ? order by word, rank""",
        lengths[0],
        lengths[-1],
    ):
        files[f"definitions-{len(word)}"].setdefault(word, []).append([part_of_speech, definition])
    return files


def own_answer_remarks(warehouse: Warehouse) -> Iterator[str]:
    """What became of a maintainer's own answers, where that is not what they asked."""
    for missing_from, remark in (
        (
            "(from words where not blocked)",
            "left out, as blocked or removed (english/allow.txt may lift a block)",
        ),
        ("definitions", "without a definition (english/definitions.csv can give one)"),
    ):
        query = f"from raw.own_answers anti join {missing_from} using (word) select upper(word) order by word"
        if words := warehouse.column(query):
            shown = ", ".join(words[:WORDS_NAMED]) + ", ..." * (len(words) > WORDS_NAMED)
            yield f"{counted(len(words), 'own answer')} {remark}: {shown}"
