"""The analysts' commands, in this process."""

from functools import partial

from wordworks.analysis import diff as diffs
from wordworks.analysis import explain as explanations
from wordworks.analysis import query, schema
from wordworks.kinds.kind import analyses

diff = partial(diffs.diff, analyses())
explain = partial(explanations.explain, analyses())
run_query = partial(query.run_query, analyses())
schema_page = partial(schema.schema_page, analyses())
