{# Both sources write the ligature as two letters. #}
regexp_replace(lower(spelling), 'oe([iu]|s?t[aru]|so|cu|no|dè)', 'œ\1')
