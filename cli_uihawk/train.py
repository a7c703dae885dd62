"""Train a checkpoint from a recipe. Run it again to resume."""

import logging
from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE.yaml")
    parser.add_argument("--output-dir", metavar="DIR", help="instead of the recipe's")


def run(options: Namespace) -> None:
    from uihawk.training import Recipe, train

    logging.basicConfig(format="%(message)s")
    logging.getLogger("uihawk").setLevel(logging.INFO)
    recipe = Recipe.load(options.recipe)
    recipe.output_dir = options.output_dir or recipe.output_dir
    print(f"Wrote {train(recipe)}")
