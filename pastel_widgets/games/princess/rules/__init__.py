"""The rules of My Princess: `game` has the moves, and each mini-game has a module."""
