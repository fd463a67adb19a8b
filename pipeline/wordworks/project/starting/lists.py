"""The near-empty lists that a site starts with. Each says what it is for."""

from wordworks.languages.lists import DEFINITIONS
from wordworks.reading.definitions import COLUMNS

ADDS_TO_OURS = (
    "# One word a line. They add to the bundled list, and a line such as -word takes a bundled one back.\n"
)
STARTER_LISTS = {
    "add.txt": f"# Words that the games should accept.\n{ADDS_TO_OURS}",
    "remove.txt": f"# Words that the games should refuse.\n{ADDS_TO_OURS}",
    "block.txt": f"# Words that are accepted when typed, but are never an answer, example or hint.\n{ADDS_TO_OURS}",
    "allow.txt": f"# Words that the bundled lists or a source block, but you do not.\n{ADDS_TO_OURS}",
    DEFINITIONS: "# Your rows for a word replace the bundled definition. For example: tiger,noun,a big striped cat\n"
    + f"{','.join(COLUMNS)}\n",
}
