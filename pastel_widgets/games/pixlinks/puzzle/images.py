"""A teacher's own images, made small enough to be tiles."""

from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from PIL.Image import Image

ImageSource: TypeAlias = "str | PathLike[str] | bytes | Image"

_PIXELS = 256


def image_name(source: object) -> str:
    """The name of the file that an image came from, if it came from one."""
    file = source if isinstance(source, PathLike) else getattr(source, "filename", "")
    return Path(file).stem


def tile_image(source: ImageSource) -> bytes:
    """A square WebP file with the whole image in it, upright, and none of a photo's metadata.

    Raises `ValueError` if the source is not an image.
    """
    from PIL import Image, ImageOps

    try:
        if isinstance(source, Image.Image):
            upright = ImageOps.exif_transpose(source)
        else:
            with Image.open(BytesIO(source) if isinstance(source, bytes) else Path(source)) as file:
                file.draft("RGB", (2 * _PIXELS, 2 * _PIXELS))
                upright = ImageOps.exif_transpose(file)
    except (OSError, TypeError, Image.DecompressionBombError) as error:
        raise ValueError(str(error)) from error
    square = ImageOps.pad(upright.convert("RGBA"), (_PIXELS, _PIXELS), color=(0, 0, 0, 0))
    square.info.clear()
    output = BytesIO()
    square.save(output, "WEBP", quality=85)
    return output.getvalue()
