-- The forms that the spelling rules give each WordNet word, whether or not a dictionary lists them.
create table stage.regular_forms as
with bases as (
    from stage.senses
    select distinct
        word as base,
        part_of_speech,
        regexp_matches(word, '([^aeiou]|qu)y$') as consonant_y,
        regexp_matches(word, '(^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$|[aeiou]c$') as may_double,
        regexp_full_match(word, '(s?qu|y?[^aeiouy]*)[aeiouy][^aeiouwxyc]') as must_double
    where lowercase and length(word) > 1
),

-- What comes before an ending that starts with a vowel. Stress decides whether a longer word doubles its
-- last letter (VISITED, ADMITTED); spelling cannot tell, so both stems are listed.
stems as (
    from bases
    select *, unnest(case
        when must_double then [base || base[-1]]
        when may_double then [base, base || base[-1], if(base like '%c', base || 'k', null)]
        when consonant_y then [base[:-2] || 'i']
        when base like '%e' then [base[:-2]]
        else [base]
    end) as stem
),

forms as (
    from bases
    select base, part_of_speech, 's' as ending, true as certain, case
        when consonant_y then base[:-2] || 'ies'
        when regexp_matches(base, '(s|x|z|ch|sh)$') then base || 'es'
        else base || 's'
    end as word
    where part_of_speech in ('noun', 'verb')
    union all
    from bases
    select base, part_of_speech, 's', false, unnest([
        if(base like '%o', base || 'es', null),
        if(base like '%ch', base || 's', null),
        if(base like '%man', base[:-3] || 'en', null)
    ])
    where part_of_speech in ('noun', 'verb')
    union all
    from stems
    select base, part_of_speech, 'ed', must_double or not may_double, stem || 'ed'
    where part_of_speech = 'verb'
    union all
    from stems
    select base, part_of_speech, 'ing', must_double or not may_double, case
        when base like '%ie' then base[:-3] || 'ying'
        when consonant_y or regexp_matches(base, '^be$|[eoy]e$') then base || 'ing'
        else stem || 'ing'
    end
    where part_of_speech = 'verb'
    union all
    from stems, (values ('er'), ('est')) as endings (ending)
    select base, part_of_speech, ending, false, stem || ending
    where part_of_speech = 'adjective'
)

from forms
select word, base, part_of_speech, ending, certain
where word is not null;
