"""Read a recipe's file."""

import warnings
from pathlib import Path
from typing import Any

import yaml

from dataset_scripts.records import read_text
from processing_uihawk import InputError, limits
from processing_uihawk.errors import require_within


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """PyYAML lets the last of two equal keys win, without a word."""
        names = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if len(set(names)) < len(names):
            twice = next(name for at, name in enumerate(names) if name in names[:at])
            warnings.warn(
                f"{twice!r} is set twice under line {node.start_mark.line + 1}; the last counts.", stacklevel=1
            )
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    text = read_text(path, limits.RECIPE)
    try:
        loader = _Loader(text)
        tree = loader.get_single_node()
        require_within(_size(tree, {}), limits.SETTINGS, f"{str(path)!r}: it")
        return tree and loader.construct_document(tree)
    except InputError:
        raise
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        cause = "it is nested too deeply." if isinstance(error, RecursionError) else " ".join(str(error).split())
        raise InputError(f"In {str(path)!r}: {cause}") from None


def _size(node: Any, known: dict[int, int]) -> int:
    """How many values there are once the aliases are written out: each can multiply the one before it."""
    if id(node) not in known:
        children = node.value if isinstance(node, yaml.CollectionNode) else node if isinstance(node, tuple) else ()
        known[id(node)] = 1 + sum(_size(child, known) for child in children)
    return known[id(node)]
