import pytest
import train_detector

from cli_uihawk.main import main
from processing_uihawk import Box, Element, InputError
from tests import upstream
from tests.upstream import write, write_screen
from uihawk.detection import ElementDetector, measure_recall, read_examples

SIDES = {"xmin": 0.2, "ymin": 0.2, "xmax": 0.8, "ymax": 0.4}


def coco(tmp_path, **changes):
    write_screen(tmp_path / "1.jpg")
    images = [{"id": 1, "file_name": "1.jpg", "width": 90, "height": 160}]
    boxes = [{"image_id": 1, "category_id": number, "bbox": [18, 32, 54, 32], **changes} for number in (0, 1)]
    categories = [{"id": 0, "name": "icon x"}, {"id": 1, "name": "cat"}]
    return write(tmp_path / "coco.json", {"images": images, "annotations": boxes, "categories": categories})


def test_coco_and_rico_semantics_read_alike(tmp_path):
    screens = [{"screen_id": name, "screen_elements": [{**SIDES, "label": "ICON_X:CLOSE"}]} for name in "12"]
    for path in (coco(tmp_path), write(tmp_path / "rico.json", screens)):
        (example,) = read_examples(path, icon_names=True)
        assert (example.classes, list(example.boxes[0])) == (["ICON_X"], pytest.approx(list(SIDES.values())))
    with pytest.raises(InputError, match="annotation 1, field 'bbox'"):
        read_examples(coco(tmp_path, bbox=[1]))


def test_recall_counts_each_element_once_and_by_class(tmp_path):
    box = Box(*upstream.BOX)
    figures = measure_recall(
        lambda image: [Element(kind, box) for kind in ("TEXT", "ICON_A", "ICON_B", "IMAGE")],
        read_examples(coco(tmp_path)),
    )
    assert {name: figure["value"] for name, figure in figures.items()} == {"ICON": 100, "all": 100, "precision": 25}


def test_the_recipe_trains_a_detector_that_the_builders_take(tiny_dataset, tmp_path, capsys):
    settings = (
        f"--output_dir {tmp_path} --input_size 128 96 --max_steps 2 --per_device_train_batch_size 2 --report_to none"
    )
    train_detector.main(
        ["--train", str(tiny_dataset), str(coco(tmp_path)), "--test", str(tmp_path / "coco.json"), *settings.split()]
    )
    assert "| ICON" in capsys.readouterr().out
    assert {element.type for element in ElementDetector(tmp_path / "model", 0)(tmp_path / "1.jpg")} <= {
        "ICON_OTHER",
        "IMAGE",
    }
    odyssey = ["--sources", str(upstream.gui_odyssey(tmp_path / "source", 1)), "--out", str(tmp_path / "out")]
    assert main(["data", "gui-odyssey-plus", *odyssey, "--detector", str(tmp_path / "model")]) == 0
