"""What a benchmark reports."""

from dataclasses import dataclass

TITLES = {"princess": "My Princess", "cakes": "Merge Cakes", "pixlinks": "PixLinks"}


@dataclass
class Figure:
    what: str
    ours: float
    unit: str
    baseline: float | None = None
    """The same measure, taken in the same run, of what `against` names."""
    against: str = ""
    target: str = ""
    met: bool | None = None


def percentile(values, share):
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]
