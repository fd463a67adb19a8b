"""What `wordworks languages` prints."""

from collections.abc import Iterator

from wordworks.languages.language import language_codes, read_definition
from wordworks.reading.layers import Layers
from wordworks.site.texts import FALLBACK, name_of
from wordworks.sources.catalogue import SOURCES
from wordworks.support.plurals import numbers
from wordworks.support.tabular import aligned


def describe_languages(layers: Layers) -> Iterator[str]:
    for code in language_codes(layers):
        definition = read_definition(code, layers)
        names = dict.fromkeys([name_of(code, FALLBACK) or definition.name, definition.name])
        read = definition.lengths and f": answers of {numbers(sorted(definition.lengths))} letters were read"
        sources = [[name, SOURCES[name].licence, SOURCES[name].purpose] for name in definition.sources]
        sources += [[definition.dictionary, "your own", "Words"]] if definition.dictionary else []
        yield f"{code}  {', '.join(names)}{read or ''}\n{aligned(sources, '    ')}"
