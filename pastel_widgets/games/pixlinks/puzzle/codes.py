"""Groups packed into letters and digits, which fit in a link, a QR code or a save."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from .limits import PuzzleError

MAX_CODE_LENGTH = 24_000
_MAX_UNPACKED = 100_000


def pack(groups: dict[str, list[str]]) -> str:
    return urlsafe_b64encode(zlib.compress(msgspec.json.encode(groups), 9)).decode().rstrip("=")


def unpack(code: str) -> dict[str, list[str]]:
    """Anyone can write a code, so it is never unpacked beyond a small size."""
    unpacker = zlib.decompressobj()
    try:
        if len(code) <= MAX_CODE_LENGTH:
            text = unpacker.decompress(urlsafe_b64decode(code + "=="), _MAX_UNPACKED)
            if unpacker.eof:
                return msgspec.json.decode(text, type=dict[str, list[str]])
    except (ValueError, zlib.error, msgspec.MsgspecError):
        pass
    raise PuzzleError("This puzzle link is damaged or cut short. Ask for it again.")
