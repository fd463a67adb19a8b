import sys
from pathlib import Path

from vectors.making import make_vectors
from wordworks.kinds.proxle.vectors import VECTORS_FILE
from wordworks.support import atomic

atomic.write_text(Path(sys.argv[1]) if sys.argv[1:] else VECTORS_FILE, make_vectors())
