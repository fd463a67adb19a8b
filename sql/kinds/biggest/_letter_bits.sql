{# A bit for each letter of the word: testing it is far quicker than a pattern. #}
{% for letter in language.alphabet.characters[:62] %}contains(word, {{ letter }})::bigint * {{ 2 ** loop.index0 }} + {% endfor %}0
