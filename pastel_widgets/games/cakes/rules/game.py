"""The controller: serving, merging, selling, upgrading and travelling."""

from ....engine import Move, Refused, did_you_mean, move
from ..content.bakeries import BAKERIES
from .events import Merged, Served, Slid, Sold, Upgraded, Visited
from .rewards import Rewards
from .shop import ROWS, TOP_LEVEL, UPGRADES, WIDE_PLATES, Shop, Upgrade

# Made once, because a bot asks for the legal moves before every move.
_PLATES = range(WIDE_PLATES)
_MERGES = [[Move("merge", (source, target)) for target in _PLATES] for source in _PLATES]
_SLIDES = [[Move("slide", (source, target)) for target in _PLATES] for source in _PLATES]
_SALES = [Move("sell", (plate,)) for plate in _PLATES]


class CakesGame(Rewards):
    """Merge Cakes, with no screen.

    >>> game = CakesGame(seed=7)
    >>> game.serve(), game.serve()
    (0, 1)
    >>> game.merge(0, 1)
    2
    >>> game.board[:3], game.income
    ([0, 2, 0], 3)
    """

    name = "cakes"

    @property
    def board(self) -> list[int]:
        """The level of the cake on each plate here, or 0 for an empty one."""
        return self.shop.board.copy()

    @property
    def price(self) -> int:
        """What a serve costs now. At an empty table it is free if the coins are not enough."""
        shop = self.shop
        price = shop.serve_price
        return price if price <= self.state.coins or any(shop.board) else 0

    def sale_price(self, plate: int) -> int:
        shop = self.shop
        return max(0, shop.resale(_cake_on(shop, plate)) - shop.owed)

    def can_buy(self, upgrade: Upgrade) -> bool:
        shop = self.shop
        return shop.upgrade_price(upgrade) <= self.coins and not shop.upgrade_obstacle(upgrade)

    def moves(self) -> list[Move]:
        state, shop = self.state, self.shop
        board = shop.board
        empty = [plate for plate, level in enumerate(board) if not level]
        cakes = [plate for plate, level in enumerate(board) if level]
        moves = [Move("serve")] if empty and self.price <= state.coins else []
        for source in cakes:
            level = board[source]
            if board.count(level) > 1 and level < TOP_LEVEL:
                moves += [
                    _MERGES[source][to] for to in cakes if board[to] == level and to != source
                ]
        moves += self._reward_moves()
        moves += [Move("buy", (upgrade,)) for upgrade in UPGRADES if self.can_buy(upgrade)]
        moves += [Move("visit", (name,)) for name in state.shops if name != state.here]
        moves += [_SLIDES[source][target] for source in cakes for target in empty]
        return moves + [_SALES[plate] for plate in cakes]

    @move
    def serve(self) -> int:
        """Buy a cake for the first empty plate, and give that plate's number."""
        shop, price = self.shop, self.price
        if 0 not in shop.board:
            raise Refused("Every plate is full. Merge two cakes, or sell one.")
        self._pay(price)
        if price:
            shop.served += 1
        else:
            shop.owed = shop.resale(shop.oven)
        plate = shop.board.index(0)
        self.emit(Served(plate, shop.oven))
        self._put(shop, plate, shop.oven)
        self._count("served")
        return plate

    @move
    def merge(self, source: int, target: int) -> int:
        """Turn two matching cakes into one of the next level, on `target`. Gives that level."""
        shop = self.shop
        level = _cake_on(shop, source)
        if source == target:
            raise Refused("It takes two cakes to merge.")
        if _cake_on(shop, target) != level:
            raise Refused("Only matching cakes can merge.")
        if level == TOP_LEVEL:
            raise Refused("No oven can bake a grander cake than this one.")
        shop.board[source] = 0
        self.emit(Merged(source, target, level + 1))
        self._put(shop, target, level + 1)
        self._count("merged")
        return level + 1

    @move
    def slide(self, source: int, target: int) -> None:
        """Move a cake to an empty plate."""
        shop = self.shop
        level = _cake_on(shop, source)
        if _level_on(shop, target):
            raise Refused("That plate already has a cake.")
        shop.board[source] = 0
        self.emit(Slid(source, target))
        self._put(shop, target, level)

    @move
    def sell(self, plate: int) -> int:
        """Clear a plate, for fewer coins than its cake cost. Gives the coins."""
        shop, coins = self.shop, self.sale_price(plate)
        shop.owed -= shop.resale(shop.board[plate]) - coins
        shop.board[plate] = 0
        self.state.coins += coins
        self.emit(Sold(plate, coins))
        return coins

    @move
    def buy(self, upgrade: str) -> None:
        """Improve this bakery: a better "oven", more "sprinkles", or a wider "table"."""
        shop = self.shop
        if upgrade not in UPGRADES:
            hint = did_you_mean(upgrade, UPGRADES)
            raise Refused(f'You can buy "oven", "sprinkles" or "table".{hint}')
        if obstacle := shop.upgrade_obstacle(upgrade):
            raise Refused(obstacle)
        self._pay(shop.upgrade_price(upgrade))
        self.emit(Upgraded(upgrade))
        self._count("upgrades")
        if upgrade == "sprinkles":
            shop.sprinkles += 1
        elif upgrade == "table":
            shop.board += [0] * ROWS
        else:
            shop.oven += 1
            # Smaller cakes would never find a partner again, so they rise too.
            for plate, level in enumerate(shop.board):
                if 0 < level < shop.oven:
                    self._put(shop, plate, shop.oven)

    @move
    def visit(self, bakery: str) -> None:
        """Go to another open bakery. The cakes in the others go on earning."""
        state = self.state
        if bakery not in BAKERIES:
            hint = did_you_mean(bakery, state.shops)
            raise Refused(f'There is no bakery called "{bakery[:40]}".{hint}')
        if bakery not in state.shops:
            raise Refused(f"That bakery is not open yet. {BAKERIES[bakery].hint}")
        if bakery == state.here:
            raise Refused("You are already here.")
        # A gift is doubled where it was opened, since a level is worth more in some bakeries.
        state.here, state.gift, state.show_ends = bakery, None, 0
        self.emit(Visited(bakery))

    def _pay(self, price: int) -> None:
        if price > self.state.coins:
            raise Refused("Not enough coins yet. Your cakes are earning more!")
        self.state.coins -= price


def _level_on(shop: Shop, plate: int) -> int:
    if not 0 <= plate < len(shop.board):
        raise Refused(f"The plates are numbered from 0 to {len(shop.board) - 1}.")
    return shop.board[plate]


def _cake_on(shop: Shop, plate: int) -> int:
    if level := _level_on(shop, plate):
        return level
    raise Refused(f"There is no cake on plate {plate}.")
