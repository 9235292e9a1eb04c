"""`python -m pastel_widgets.lessons notebooks/lessons` builds the notebooks from their sources."""

import sys
from pathlib import Path

from .building import build

if __name__ == "__main__":
    for path, text in build(Path(sys.argv[1])).items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
