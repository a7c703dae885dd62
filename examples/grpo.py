"""Tune any vision chat model with TRL's stock `GRPOTrainer`, with our metrics as its rewards.

uihawk data export my-data --completions --out conversations
python examples/grpo.py --model HuggingFaceTB/SmolVLM-500M-Instruct --dataset conversations --output_dir outputs/grpo

Any argument of `GRPOConfig` can follow.
"""

from dataclasses import dataclass

from datasets import load_dataset
from trl import GRPOConfig, GRPOTrainer

from cli_uihawk import run_plainly
from uihawk.evaluation.rewards import action_reward, answer_reward, click_reward, format_reward
from uihawk.training import parse_arguments


@dataclass
class Inputs:
    model: str
    dataset: str


def main(arguments: list[str] | None = None) -> None:
    inputs, config = parse_arguments(Inputs, GRPOConfig, arguments=arguments)
    rewards = [click_reward, action_reward, answer_reward, format_reward]
    trainer = GRPOTrainer(inputs.model, rewards, config, load_dataset(inputs.dataset, split="train"))
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    raise SystemExit(run_plainly(main))
