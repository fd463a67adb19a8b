{# A bit for each letter of the word: testing it is far quicker than a pattern. #}
{% for letter in "abcdefghijklmnopqrstuvwxyz" %}contains(word, {{ letter }})::integer * {{ 2 ** loop.index0 }} + {% endfor %}0
