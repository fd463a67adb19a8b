-- What each spelling is, in French, from Lexique's lemma, category and verb form.
create table stage.word_forms as
with tenses (code, tense) as (
    values
        ('ind:pre', 'présent'), ('par:pas', 'participe passé'), ('ind:imp', 'imparfait'), ('ind:fut', 'futur'),
        ('cnd:pre', 'conditionnel'), ('par:pre', 'participe présent'), ('imp:pre', 'impératif'),
        ('sub:pre', 'subjonctif'), ('ind:pas', 'passé simple'), ('sub:imp', 'imparfait du subjonctif')
),

named as (
    from raw.lexique
    select
        *,
        -- The first that it has: CASE is an imperative too, but a reader thinks of the present.
        list_filter(
            ['ind:pre', 'par:pas', 'ind:imp', 'ind:fut', 'cnd:pre', 'par:pre', 'imp:pre', 'sub:pre', 'ind:pas', 'sub:imp'],
            lambda each: contains(verb_forms, each)
        )[1] as code,
        map {
            'NOM': 'nom', 'ADJ': 'adjectif', 'VER': 'verbe', 'AUX': 'verbe', 'ADV': 'adverbe', 'PRE': 'préposition',
            'CON': 'conjonction', 'PRO': 'pronom', 'ART': 'article', 'ONO': 'interjection'
        }[category[:3]] as part
    where word is not null and (length(word) <= 6 or is_lemma)
)

from named
left join tenses using (code)
select
    word,
    {% include "languages/fr/_written.sql" %} as spelling,
    case
        when lemma = named.spelling then part
        when part = 'verbe' then coalesce(tense, 'forme') || ' du verbe ' || lemma
        else part || ', ' || if(named.spelling in (lemma || 's', lemma || 'x'), 'pluriel', 'forme') || ' de « ' || lemma || ' »'
    end as form,
    freq_films + freq_books as weight;
