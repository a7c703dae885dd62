import io

import numpy as np
import pytest
from PIL import Image

from processing_uihawk import Action, Box, InputError, draw, load_image, save_pictures
from tests.tiny import screen


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_every_kind_of_source_gives_the_same_pixels(tmp_path):
    image, path = screen(), tmp_path / "截图 1.JPG"
    path.write_bytes(encoded(image))
    array = np.asarray(image)
    for source in (
        path,
        str(path),
        encoded(image),
        image,
        image.convert("RGBA"),
        array,
        array / 255,
        array.transpose(2, 0, 1),
    ):
        assert np.array_equal(load_image(source), array)


def test_exif_rotation_is_applied():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert np.array_equal(load_image(encoded(screen().rotate(90, expand=True), exif=exif)), screen())


def test_transparency_is_white_and_16_bits_are_scaled():
    assert load_image(Image.new("RGBA", (2, 2))).getpixel((0, 0)) == (255, 255, 255)
    assert load_image(encoded(Image.fromarray(np.full((2, 2), 0x8000, np.uint16)))).getpixel((0, 0)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda folder: folder / "absent.png", r"absent\.png.*no such file"),
        (lambda folder: folder, "directory|permission"),
        (lambda folder: b"not a picture", "not in a known image format"),
        (lambda folder: encoded(screen(), "JPEG")[:900], "truncated"),
        (lambda folder: encoded(Image.new("1", (10_001, 10_000))), "100 megapixels"),
        (lambda folder: np.zeros((5, 5, 7)), "shape"),
        (lambda folder: np.full((5, 5), np.nan), "0 to 255"),
        (lambda folder: None, "not NoneType"),
    ],
)
def test_bad_images_name_the_cause(tmp_path, make, cause):
    with pytest.raises(InputError, match=cause):
        load_image(make(tmp_path))


def test_drawing_marks_a_copy(tmp_path):
    blank = Image.new("RGB", (200, 400), "white")
    pictures = [draw(blank, [Box(10, 10, 50, 50)], "设置 " * 30), draw(blank, [Action("SCROLL", direction="up")])]
    assert pictures[0].getpixel((10, 30)) == pictures[1].getpixel((100, 150)) != blank.getpixel((10, 30))
    with pytest.raises(InputError, match="end its name in"):
        save_pictures(pictures, tmp_path / "out.txt")
    save_pictures(pictures, tmp_path / "new" / "out.png")
    assert Image.open(tmp_path / "new" / "out.png").size == (416, pictures[0].height)
