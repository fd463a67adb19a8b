"""What `wordworks languages` prints."""

from collections.abc import Iterator

from wordworks.languages.language import language_codes, read_language_file
from wordworks.reading.layers import Layers
from wordworks.site.texts import FALLBACK, name_of
from wordworks.sources.catalogue import SOURCES
from wordworks.support.plurals import numbers
from wordworks.support.tabular import aligned


def describe_languages(layers: Layers) -> Iterator[str]:
    for code in language_codes(layers):
        language_file = read_language_file(code, layers)
        names = dict.fromkeys([name_of(code, FALLBACK) or language_file.name, language_file.name])
        read = (
            language_file.lengths
            and f": answers of {numbers(sorted(language_file.lengths))} letters were read"
        )
        sources = [[name, SOURCES[name].licence, SOURCES[name].purpose] for name in language_file.sources]
        sources += [[language_file.dictionary, "your own", "Words"]] if language_file.dictionary else []
        yield f"{code}  {', '.join(names)}{read or ''}\n{aligned(sources, '    ')}"
