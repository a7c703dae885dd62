"""Stage 2: the next action, from an instruction and the stream of screens.

accelerate launch --config_file examples/accelerate/fsdp.yaml examples/stage2.py \\
    --config examples/recipes/stage2.yaml --datasets gui-odyssey-plus:random

The same command resumes. The result is OUTPUT_DIR/model.
"""

from dataclasses import asdict, dataclass
from typing import Literal

from trl import SFTConfig

from cli_uihawk import run_plainly
from uihawk.training import StageArguments, load_for_stage, parse_arguments, run_stage, stage_trainer


@dataclass
class History:
    """How many earlier steps the model sees, and whether with their screens or as actions alone.

    By default, as the checkpoint does.
    """

    history: int | None = None
    history_as: Literal["screens", "text", "none"] | None = None


@dataclass
class TaskWeights:
    """How often an epoch goes over each task's samples. The reader answers all three, and would forget one left out."""

    navigation: float = 1.0
    grounding: float = 0.0
    qa: float = 0.0


def main(arguments: list[str] | None = None) -> None:
    stage, past, weights, config = parse_arguments(StageArguments, History, TaskWeights, SFTConfig, arguments=arguments)
    model, processor = load_for_stage(stage, config.seed)
    # Both are saved with the model.
    processor.history = processor.history if past.history is None else past.history
    processor.history_as = past.history_as or processor.history_as
    run_stage(stage_trainer(model, processor, asdict(weights), stage, config), stage)


if __name__ == "__main__":
    raise SystemExit(run_plainly(main))
