"""Fair boards: a pool of groups, a dealer, and the solver that checks the dealer's work."""

from .dealer import Plan, deal
from .pool import FOUR, MOST_DECOYS, Answers, Pool
from .solver import solutions

__all__ = ["FOUR", "MOST_DECOYS", "Answers", "Plan", "Pool", "deal", "solutions"]
