"""The one image loader."""

import io
import os
import warnings
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from .errors import InputError

ImageSource: TypeAlias = "str | os.PathLike[str] | bytes | Image.Image | np.ndarray"
MAX_MEGAPIXELS = 100


def load_image(source: ImageSource) -> Image.Image:
    """Return an upright RGB image from a path, encoded bytes, a PIL image or an array."""
    name = repr(os.fspath(source)) if isinstance(source, str | os.PathLike) else "the image"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = _open(source)
        if image.width * image.height > MAX_MEGAPIXELS * 1e6:
            raise Image.DecompressionBombError
        if not image.width or not image.height:
            raise InputError("The image has no pixels.")
        return _to_rgb(ImageOps.exif_transpose(image))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"Cannot read {name}: it is over the limit of {MAX_MEGAPIXELS} megapixels.") from None
    except UnidentifiedImageError:
        raise InputError(f"Cannot read {name}: it is not in a known image format.") from None
    except (OSError, SyntaxError, ValueError) as error:  # Pillow's decoders raise all three for damaged files
        reason = getattr(error, "strerror", None) or str(error)
        raise InputError(f"Cannot read {name}: {reason.lower()}.") from None


def _open(source: Any) -> Image.Image:
    if isinstance(source, Image.Image):
        return source
    if isinstance(source, str | os.PathLike):
        source = Path(source).expanduser().read_bytes()
    if isinstance(source, bytes | bytearray):
        return Image.open(io.BytesIO(source))
    if hasattr(source, "__array__"):
        return _from_array(np.asarray(source))
    raise InputError(f"An image is a path, bytes, a PIL image or an array, not {type(source).__name__}.")


def _from_array(array: np.ndarray) -> Image.Image:
    channel_counts = (1, 3, 4)
    if array.ndim == 3 and array.shape[2] not in channel_counts and array.shape[0] in channel_counts:
        array = array.transpose(1, 2, 0)
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if not array.size or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in channel_counts)):
        raise InputError(f"An image array has the shape (height, width) or (height, width, 3 or 4), not {array.shape}.")
    if array.dtype == np.uint16:
        array = array >> 8
    elif array.dtype.kind in "fb" and array.max() <= 1:
        array = array * 255.0
    if array.dtype.kind not in "fiu" or not (array.min() >= 0 and array.max() <= 255):
        raise InputError("An image array holds values from 0 to 255, or floats from 0 to 1.")
    return Image.fromarray(array.round().astype(np.uint8))


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # Pillow's own conversion clips at 255
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
