"""The file that site_template/kinds/proxle/meaning.ts reads."""

from os.path import commonprefix

from wordworks.kinds.proxle.shapes import MeaningFile
from wordworks.kinds.proxle.vectors import ZERO
from wordworks.schedule.model import AnyGame


def meaning_file(scope: AnyGame) -> MeaningFile:
    rows = scope.rows(
        """from (
            from lexicon left join proxle_vectors using (word)
            select n_letters, word, base, vector, case
                when vector is null then '.'
                when word in (from proxle_answers select word) then 'a'
                when word in (from proxle_common_words) then 'c'
                when base <> word and base in (from proxle_vectors select word where word = base) then 'f'
                else 'v'
            end as kind
            where n_letters between 3 and 5
        )
        select word, base, kind, if(kind in ('.', 'f'), '', array_to_string([chr(? + x::integer) for x in vector], ''))
        order by n_letters, word""",
        ZERO,
    )
    relatives = scope.rows(
        """from stage.word_families
        select word, string_agg(relative, ' ' order by relative)
        where relative in (from proxle_common_words)
            and word in (from proxle_answers select word union from proxle_schedule select word where day <= ?)
        group by word order by word""",
        scope.published_until,
    )
    return {
        "kinds": "".join(kind for _, _, kind, _ in rows),
        "bases": "".join(_edit(word, base) for word, base, kind, _ in rows if kind == "f"),
        "vectors": "".join(vector for *_, vector in rows),
        "thresholds": scope.column("from proxle_scale select least_cosine order by temperature"),
        "relatives": dict(relatives),
    }


def _edit(word: str, base: str) -> str:
    """How many letters to drop, then those to add: "1" for DOGS, "2un" for RAN."""
    shared = len(commonprefix([word, base]))  # noqa: RUF071
    return f"{len(word) - shared}{base[shared:]}"
