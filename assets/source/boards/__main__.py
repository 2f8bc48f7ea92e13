from pathlib import Path

from . import classic, express, marathon

LEVELS = Path(__file__).resolve().parents[3] / "levels"

for place in (express, classic, marathon):
    place.build().save(LEVELS)
express.build("demo", express.DEMO_CELLS).save(LEVELS)
