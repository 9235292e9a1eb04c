"""Pretend players, and tables laid for them."""

from pastel_widgets.games.cakes import BakeryOpened, CakesGame, Discovered, SecretFound
from pastel_widgets.games.cakes.content.bakeries import BAKERIES
from pastel_widgets.games.cakes.rules.patterns import layouts
from pastel_widgets.games.cakes.rules.shop import UPGRADES


def baker(cakes, coins=0, seed=1):
    """A game with these levels on its first plates."""
    game = CakesGame(seed)
    game.shop.board[: len(cakes)] = cakes
    game.shop.best, game.state.coins = max(cakes, default=0), coins
    return game


class Greedy:
    """Makes at most one move a second: the first of these that it can.

    It merges, collects, buys any upgrade that it can pay for, and serves. It travels when a
    serve would be cheaper elsewhere, for the merging that its next recipe there still needs.
    """

    def __init__(self, seed):
        self.game = CakesGame(seed)
        self.finds = []
        for kind in (Discovered, SecretFound, BakeryOpened):
            self.game.subscribe(lambda event: self.finds.append((self.game.time, event)), kind)

    def play(self, seconds):
        for _ in range(seconds):
            self.game.wait(1)
            self.move()

    def move(self):
        game, shop = self.game, self.game.shop
        board = game.board
        pair = next((level for level in board if level and board.count(level) > 1), 0)
        upgrades = list(filter(game.can_buy, UPGRADES))
        nearest = min(game.state.shops.values(), key=coins_to_next_recipe)
        if pair:
            first = board.index(pair)
            game.merge(board.index(pair, first + 1), first)
        elif game.state.prizes:
            game.claim(game.state.prizes[0])
        elif game.gift_ready:
            game.open_gift()
        elif upgrades:
            game.buy(upgrades[0])
        elif nearest is not shop:
            game.visit(nearest.name)
        elif 0 not in board:
            game.sell(board.index(min(board)))
        elif game.price <= game.coins:
            game.serve()


def coins_to_next_recipe(shop):
    missing = 2**shop.best - sum(2 ** (level - 1) for level in shop.board if level)
    return shop.serve_price * missing >> shop.oven - 1 if shop.best else 0


def lay_out(game, secret):
    """Set the table one move away from a secret's pattern, and make that move."""
    board = game.shop.board
    (last, step), *others = layouts(secret.pattern, len(board))[0]
    board[:] = [0] * len(board)
    for plate, up in others:
        board[plate] = secret.least + up
    spare = next(plate for plate, level in enumerate(board) if not level and plate != last)
    board[spare] = secret.least + step
    game.slide(spare, last)


def solve_riddles(game):
    """Grant every secret that the open bakeries are far enough along for, at no cost."""
    here = game.state.here
    for name, shop in list(game.state.shops.items()):
        for secret in BAKERIES[name].secrets:
            if shop.best >= secret.least + 3 and secret.recipe.name not in shop.secrets:
                table, game.state.here = shop.board.copy(), name
                lay_out(game, secret)
                shop.board[:] = table
    game.state.here = here
