"""The moves that give something for nothing: gifts, prizes and earnings while away."""

from ....engine import Move, Refused, did_you_mean, move
from ..content.awards import AWARDS
from ..content.bakeries import MAP_PIECES
from .events import CameBack, GiftDoubled, GiftOpened, PrizeClaimed, Served
from .scorekeeper import Scorekeeper
from .state import SHOW_SECONDS, Gift

LONGEST_ABSENCE = 8 * 60 * 60
PRIZE_SECONDS = 20


class Rewards(Scorekeeper):
    @property
    def gift_ready(self) -> bool:
        return self.state.milliseconds >= self.state.gift_at

    @property
    def show_left(self) -> float:
        """The seconds until the baking show ends, or 0 when none is on."""
        return max(0, self.state.show_ends - self.state.milliseconds) / 1000

    @move
    def open_gift(self) -> Gift:
        """Take the surprise gift. Another comes two to three minutes later."""
        state, shop = self.state, self.shop
        if not self.gift_ready:
            raise Refused("The next gift is still being wrapped.")
        if state.show_ends:
            raise Refused("Wait for the baking show to end.")
        gift = Gift(self._earnings_for(20 + state.chance.below(21)))
        if state.chance.below(3) == 0 and 0 in shop.board:
            gift = Gift(gift.coins, max(shop.oven, shop.best - 3))
        seeking_map = len(state.shops) >= 3 and self.tally("map pieces") < MAP_PIECES
        map_piece = seeking_map and state.chance.below(3) == 0
        state.gift = gift
        state.gift_at = state.milliseconds + 1000 * (120 + state.chance.below(61))
        self.emit(GiftOpened(gift, map_piece))
        self._hand_over(gift)
        self._count("gifts")
        if map_piece:
            self._count("map pieces")
            self._open_bakeries()
        return gift

    @move
    def watch_show(self) -> None:
        """Start the baking show. When it ends, five seconds later, the last gift comes again."""
        if not self.state.gift:
            raise Refused("Open a gift first. Then the baking show can double it.")
        if self.state.show_ends:
            raise Refused("The baking show is already on.")
        self.state.show_ends = self.state.milliseconds + SHOW_SECONDS * 1000

    @move
    def skip_show(self) -> None:
        """Keep the last gift as it is, and stop the baking show if it is on."""
        if not self.state.gift:
            raise Refused("There is no baking show to skip.")
        self.state.gift, self.state.show_ends = None, 0

    @move
    def claim(self, award: str) -> int:
        """Collect the coins for an award that has been won."""
        if award not in AWARDS:
            raise Refused(f'There is no award called "{award[:40]}".{did_you_mean(award, AWARDS)}')
        if award not in self.state.prizes:
            raise Refused("That award has no prize waiting.")
        self.state.prizes.remove(award)
        coins = self._earnings_for(PRIZE_SECONDS)
        self.emit(PrizeClaimed(award, coins))
        self._earn(coins)
        return coins

    @move
    def come_back(self, seconds_away: float) -> int:
        """Collect half the usual income for up to eight hours away.

        A negative absence, from a clock that was set back, pays nothing.
        """
        seconds = int(min(seconds_away, LONGEST_ABSENCE)) if seconds_away > 0 else 0
        coins = self.income * seconds // 2
        if coins:
            self.emit(CameBack(seconds, coins))
            self._earn(coins)
        return coins

    def time_passed(self, milliseconds: int) -> None:
        state = self.state
        # Paid as the clock passes each whole second, just as the counter on screen ticks.
        if seconds := state.milliseconds // 1000 - (state.milliseconds - milliseconds) // 1000:
            self._earn(self.income * seconds)
        if state.show_ends and state.gift and state.milliseconds >= state.show_ends:
            gift, state.gift, state.show_ends = state.gift, None, 0
            self.emit(GiftDoubled(gift if 0 in self.shop.board else Gift(gift.coins)))
            self._hand_over(gift)
            self._count("shows")

    def _hand_over(self, gift: Gift) -> None:
        shop = self.shop
        if gift.level and 0 in shop.board:
            plate = shop.board.index(0)
            self.emit(Served(plate, gift.level))
            self._put(shop, plate, gift.level)
        else:
            self._earn(gift.coins)

    def _reward_moves(self) -> list[Move]:
        state = self.state
        moves = [Move("claim", (award,)) for award in state.prizes]
        if not state.show_ends:
            if self.gift_ready:
                moves.append(Move("open_gift"))
            if state.gift:
                moves.append(Move("watch_show"))
        if state.gift:
            moves.append(Move("skip_show"))
        return moves
