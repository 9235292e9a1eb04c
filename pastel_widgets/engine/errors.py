"""The ways a game says no."""


class Refused(Exception):
    """A move that the rules do not allow. The message is written for a child to read."""


class SaveError(ValueError):
    """Text that cannot be opened as a save of this game."""


class NewerSave(SaveError):
    """A save that a later version of the game wrote."""
