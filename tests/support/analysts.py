"""The analysts' commands, in this process."""

from functools import partial

from wordworks.analysis import diff as diffs
from wordworks.analysis import explain as explanations
from wordworks.analysis import query, schema
from wordworks.project.analysts import known_kinds

diff = partial(diffs.diff, known_kinds())
explain = partial(explanations.explain, known_kinds())
run_query = partial(query.run_query, known_kinds())
schema_page = partial(schema.schema_page, known_kinds())
