"""What play adds up to: coins, tallies, awards, discoveries and new bakeries."""

from collections import defaultdict

from ....engine import Game
from ..content.awards import AWARDS, Award
from ..content.bakeries import BAKERIES, Bakery
from .events import AwardWon, BakeryOpened, Discovered, SecretFound
from .patterns import is_laid_out
from .shop import Shop
from .state import CakesState

_AWARDS_FOR: defaultdict[str, list[Award]] = defaultdict(list)
for _award in AWARDS.values():
    _AWARDS_FOR[_award.tally].append(_award)


class Scorekeeper(Game[CakesState]):
    """The part of the controller that keeps score. It has no moves of its own."""

    @property
    def coins(self) -> int:
        return self.state.coins

    @property
    def income(self) -> int:
        """The coins that all the bakeries together earn each second."""
        return sum(shop.income for shop in self.state.shops.values())

    @property
    def bakery(self) -> Bakery:
        """The bakery that the player is in: its name, title and recipes."""
        return BAKERIES[self.state.here]

    @property
    def shop(self) -> Shop:
        """That bakery's table and upgrades."""
        return self.state.shops[self.state.here]

    @property
    def awards(self) -> list[str]:
        """The names of the awards that have been won."""
        return [name for name, award in AWARDS.items() if self.tally(award.tally) >= award.goal]

    def tally(self, name: str) -> int:
        """How many have been "served" or "merged", say. A bakery's name gives its best level."""
        shop = self.state.shops.get(name)
        return shop.best if shop else self.state.tallies.get(name, 0)

    def _count(self, tally: str, amount: int = 1) -> None:
        tallies = self.state.tallies
        before = tallies.get(tally, 0)
        tallies[tally] = after = before + amount
        for award in _AWARDS_FOR[tally]:
            if before < award.goal <= after and award.name not in self.state.prizes:
                self.state.prizes.append(award.name)
                self.emit(AwardWon(award.name))

    def _earn(self, coins: int) -> None:
        self.state.coins += coins
        self._count("earned", coins)

    def _earnings_for(self, seconds: int) -> int:
        """Rewards are measured in seconds of income, so they keep up with the player."""
        return max(self.income, 2) * seconds

    def _put(self, shop: Shop, plate: int, level: int) -> None:
        """Put a cake down, and see whether that finds anything."""
        shop.board[plate] = level
        if level > shop.best:
            self._count("recipes", level - shop.best)
            shop.best = level
            self.emit(Discovered(shop.name, level))
            self._open_bakeries()
        for secret in BAKERIES[shop.name].secrets:
            if level < secret.least or secret.recipe.name in shop.secrets:
                continue
            if is_laid_out(secret, shop.board):
                shop.secrets.append(secret.recipe.name)
                self.emit(SecretFound(secret.recipe.name))
                self._count("secrets")
                self._open_bakeries()

    def _open_bakeries(self) -> None:
        for name, bakery in BAKERIES.items():
            tally, goal = bakery.key
            if name not in self.state.shops and self.tally(tally) >= goal:
                self.state.shops[name] = Shop(name)
                self.emit(BakeryOpened(name))
                self._count("bakeries")
