"""The players who share a device. It is a `Game`, so it is saved and versioned like one."""

from typing import Annotated

from msgspec import Meta, Struct, field

from ...engine import Game, Move, Refused, State, move

MAX_PLAYERS = 40
MAX_NAME_LENGTH = 20
FACES = (
    "unicorn", "cat-face", "dog-face", "rabbit-face", "fox", "panda",
    "frog", "lion", "penguin", "koala", "tiger-face", "octopus",
)  # fmt: skip


class Player(Struct):
    id: Annotated[str, Meta(pattern=r"^[0-9]{1,9}$")]
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    face: str

    def __post_init__(self) -> None:
        if self.face not in FACES:
            raise ValueError("unknown picture")


class RosterState(State):
    players: Annotated[list[Player], Meta(min_length=1, max_length=MAX_PLAYERS)] = field(
        default_factory=lambda: [Player("1", "Player 1", FACES[0])]
    )
    latest: str = "1"

    def __post_init__(self) -> None:
        if len({player.id for player in self.players}) < len(self.players):
            raise ValueError("two players share an id")


def clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refused(f"A name needs 1 to {MAX_NAME_LENGTH} letters.")
    return name


class Roster(Game[RosterState]):
    name = "hub"

    def moves(self) -> list[Move]:
        return [Move("choose", (player.id,)) for player in self.state.players]

    def find(self, player_id: str) -> Player | None:
        return next((each for each in self.state.players if each.id == player_id), None)

    def called(self, name: str) -> Player | None:
        wanted = clean_name(name).casefold()
        return next((each for each in self.state.players if each.name.casefold() == wanted), None)

    @move
    def choose(self, player_id: str) -> None:
        """This player comes up first next time."""
        self.state.latest = self._require(player_id).id

    @move
    def add(self, name: str, face: str = "") -> Player:
        players = self.state.players
        if len(players) >= MAX_PLAYERS:
            raise Refused(f"This device has room for {MAX_PLAYERS} players.")
        face = face or FACES[len(players) % len(FACES)]
        name = self._check(name, face, None)
        # Never a removed player's id, which a tab that is still open may be saving under.
        players.append(Player(str(2 + self.state.chance.below(10**9 - 2)), name, face))
        return players[-1]

    @move
    def edit(self, player_id: str, name: str, face: str) -> None:
        player = self._require(player_id)
        player.name, player.face = self._check(name, face, player), face

    @move
    def remove(self, player_id: str) -> None:
        player = self._require(player_id)
        if len(self.state.players) == 1:
            raise Refused("There has to be one player.")
        self.state.players.remove(player)

    def _require(self, player_id: str) -> Player:
        if player := self.find(player_id):
            return player
        raise Refused("That player is not here any more.")

    def _check(self, name: str, face: str, owner: Player | None) -> str:
        if self.called(name) not in (None, owner):
            raise Refused("Somebody already has that name.")
        if face not in FACES:
            raise Refused("Pick one of the pictures.")
        return clean_name(name)
