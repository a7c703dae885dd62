import pytest
import torch

from processing_uihawk import InputError
from uihawk.loading.checkpoints import load_checkpoint
from uihawk.training import join_heads
from uihawk.training.export import write_delta

READER, FUSION = "reading.reader.other.bias", "reading.fusion.history_weight"


def with_weights(start, folder, values):
    model, processor = load_checkpoint(start, "cpu", "float32")
    for name, value in values.items():
        torch.nn.init.constant_(model.get_parameter(name), value)
    folder.mkdir()
    write_delta(model, processor, folder, torch.float32)
    return folder


def test_a_weight_that_two_stages_changed_is_refused_or_averaged(tiny_reader, tmp_path):
    stages = [
        with_weights(tiny_reader, tmp_path / "first", {READER: 1}),
        with_weights(tiny_reader, tmp_path / "second", {READER: 2, FUSION: 4}),
    ]
    with pytest.raises(InputError, match=f"both changed {READER}"):
        join_heads(stages, tiny_reader, tmp_path / "out")
    join_heads(stages, tiny_reader, tmp_path / "out", average=True)
    model, _ = load_checkpoint(tmp_path / "out", "cpu", "float32")
    assert [model.get_parameter(name).unique().tolist() for name in (READER, FUSION)] == [[1.5], [4]]
