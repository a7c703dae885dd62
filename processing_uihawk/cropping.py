"""Cut a screen into square tiles, in a grid that follows its shape."""

from functools import lru_cache

from PIL import Image

from .boxes import Box

# Phones are 1.64 times as long as wide, or more; tablets 1.6 or less, and their text is smaller.
_PHONE_ASPECT = 1.62
_LONGEST_SIDE, _CANDIDATE_GRIDS = 12, 9
_RESAMPLE = Image.Resampling.LANCZOS


def choose_grid(size: tuple[int, int], tile_size: int, max_tiles: int) -> tuple[int, int]:
    """Return (rows, columns) for an image of `size` (width, height)."""
    short_side, long_side = sorted(size)
    aspect = long_side / short_side
    across = 2 if aspect < _PHONE_ASPECT and short_side > 1.5 * tile_size and max_tiles >= 4 else 1
    along = min(int(aspect * across + 0.5), max_tiles // across)
    return (along, across) if size[1] >= size[0] else (across, along)


@lru_cache(maxsize=64)
def choose_grid_by_overlap(size: tuple[float, float], tile_size: int, max_tiles: int) -> tuple[int, int]:
    """The paper's rule: among the grids nearest in size to the image, the best in size and shape together."""
    width, height = size

    def overlap(grid: tuple[int, int], scale: float) -> float:
        return Box(0, 0, grid[1], grid[0]).iou(Box(0, 0, width * scale, height * scale))

    sides = range(1, _LONGEST_SIDE + 1)
    grids = [(rows, columns) for rows in sides for columns in sides if rows * columns <= max_tiles]
    # Rounded, as grids of equal area inside the image overlap it equally; the better shape then goes first.
    grids.sort(key=lambda grid: (round(overlap(grid, 1 / tile_size), 9), overlap(grid, grid[0] / height)), reverse=True)
    return max(
        grids[:_CANDIDATE_GRIDS], key=lambda grid: overlap(grid, 1 / tile_size) + overlap(grid, grid[0] / height)
    )


def cut_tiles(image: Image.Image, grid: tuple[int, int], tile_size: int) -> list[Image.Image]:
    """Stretch the image over the grid and return its tiles, row by row."""
    rows, columns = grid
    stretched = image.resize((columns * tile_size, rows * tile_size), _RESAMPLE)
    return [
        stretched.crop((column * tile_size, row * tile_size, (column + 1) * tile_size, (row + 1) * tile_size))
        for row in range(rows)
        for column in range(columns)
    ]


def cut_thumbnail(image: Image.Image, tile_size: int) -> Image.Image:
    return image.resize((tile_size, tile_size), _RESAMPLE)


def cut_region(image: Image.Image, box: Box, tile_size: int) -> Image.Image:
    """Return one tile that shows only `box`, undistorted, on a background of its corner's colour."""
    crop = image.crop((int(box.x1), int(box.y1), round(box.x2), round(box.y2)))
    # The margin keeps the first and last letters out of the edge patches.
    scale = 0.9 * tile_size / max(crop.size)
    tile = Image.new("RGB", (tile_size, tile_size), crop.getpixel((0, 0)))
    crop = crop.resize((max(1, round(crop.width * scale)), max(1, round(crop.height * scale))), _RESAMPLE)
    tile.paste(crop, ((tile_size - crop.width) // 2, (tile_size - crop.height) // 2))
    return tile
