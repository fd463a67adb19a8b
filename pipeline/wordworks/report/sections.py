"""Gathers the charts whose tables this build made."""

from wordworks.report import answers, curation, ladders, rounds
from wordworks.report.chart import Sections
from wordworks.warehouse import Warehouse

# Each chart's section, and the table that says whether its game was built.
CHARTS = (
    ("Words", "words", curation.english_funnel),
    ("Words", "ladder_schedule", curation.french_funnel),
    ("Answers", "wordle_schedule", answers.wordle_answers),
    ("Answers", "wordle_schedule", answers.wordle_difficulty),
    ("Answers", "proxle_schedule", answers.proxle_answers),
    ("Rounds", "rounds_schedule", rounds.difficulty),
    ("Rounds", "rounds_schedule", rounds.kinds),
    ("Ladders", "ladder_schedule", ladders.distances),
    ("Ladders", "ladder_schedule", ladders.connectivity),
    ("Ladders", "ladder_schedule", ladders.bottlenecks),
)


def data_sections(warehouse: Warehouse) -> Sections:
    sections: Sections = {}
    for section, table, make_chart in CHARTS:
        if table in warehouse.built and (chart := make_chart(warehouse)).rows:
            sections.setdefault(section, []).append(chart)
    return sections
