"""Achievements. Each is won when one of the game's tallies reaches a goal."""

from typing import NamedTuple


class Award(NamedTuple):
    name: str
    tally: str
    goal: int
    task: str
    picture: str


_ALL = (
    Award("Open for Business", "served", 10, "Serve 10 cakes", "cupcake"),
    Award("Busy Oven", "served", 250, "Serve 250 cakes", "cupcake"),
    Award("Never Closed", "served", 2_500, "Serve 2,500 cakes", "cupcake"),
    Award("Mixer", "merged", 25, "Merge 25 times", "bowl-with-spoon"),
    Award("Whisk Wizard", "merged", 500, "Merge 500 times", "bowl-with-spoon"),
    Award("Merge Legend", "merged", 5_000, "Merge 5,000 times", "bowl-with-spoon"),
    Award("Taster", "recipes", 6, "Find 6 recipes", "open-book"),
    Award("Collector", "recipes", 20, "Find 20 recipes", "open-book"),
    Award("Head Chef", "recipes", 40, "Find 40 recipes", "open-book"),
    Award("Living Cookbook", "recipes", 75, "Find 75 recipes", "open-book"),
    Award("Pocket Money", "earned", 10**4, "Earn 10,000 coins", "money-bag"),
    Award("Millionaire", "earned", 10**6, "Earn a million coins", "money-bag"),
    Award("Billionaire", "earned", 10**9, "Earn a billion coins", "money-bag"),
    Award("Cake Tycoon", "earned", 10**15, "Earn a million billion coins", "money-bag"),
    Award("Surprise!", "gifts", 3, "Open 3 gifts", "wrapped-gift"),
    Award("Party Time", "gifts", 50, "Open 50 gifts", "wrapped-gift"),
    Award("Front Row", "shows", 5, "Watch 5 baking shows", "television"),
    Award("Shiny and New", "upgrades", 5, "Buy 5 upgrades", "sparkles"),
    Award("Dream Kitchen", "upgrades", 50, "Buy 50 upgrades", "sparkles"),
    Award("Detective", "secrets", 1, "Find a secret recipe", "old-key"),
    Award("Keeper of Secrets", "secrets", 10, "Find 10 secret recipes", "old-key"),
    Award("Traveller", "bakeries", 2, "Open a second bakery", "world-map"),
    Award("Explorer", "bakeries", 5, "Open all five bakeries", "world-map"),
)
AWARDS = {award.name: award for award in _ALL}
