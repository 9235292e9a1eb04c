"""Things that a scene mentions again and again, and the browser needs only once."""

from hashlib import blake2b


class Asset:
    """Named by its recipe, so making the same one twice costs nothing on the wire."""

    def __init__(self, *recipe: object) -> None:
        self.key = blake2b(repr(recipe).encode(), digest_size=5).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.key}>"
