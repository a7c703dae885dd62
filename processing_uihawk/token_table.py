"""Token ids that the model needs in order to point and to write actions without a tokenizer."""

import json
from typing import Any

from . import prompts


def build_token_table(tokenizer: Any, has_coordinates: bool = False) -> dict[str, Any]:
    """The value of `UIHawkConfig.token_table` for this tokenizer."""

    def ids(text: str) -> list[int]:
        return tokenizer.encode(text, add_special_tokens=False)

    pieces = tokenizer.batch_decode([[token] for token in range(len(tokenizer))])
    special = sorted(tokenizer.added_tokens_decoder)
    boxes = {"box_open": prompts.BOX_OPEN, "box_comma": prompts.BOX_COMMA, "box_close": prompts.BOX_CLOSE}
    boxes["first_coordinate"] = prompts.COORDINATE_TOKENS[0]
    pointer = {"pointer_prefix": ids(prompts.POINTER_PREFIX), "pointer_suffix": ids(prompts.POINTER_SUFFIX)}
    return {
        **({name: ids(token)[0] for name, token in boxes.items()} if has_coordinates else pointer),
        "end": ids(prompts.END_OF_TURN)[0],
        "fixed_actions": [ids(action) for action in prompts.FIXED_ACTIONS],
        "click_cue": ids(prompts.CLICK_CUE),
        "click_open": ids(prompts.CLICK_OPEN),
        "click_close": ids(prompts.CLICK_CLOSE),
        "type_open": ids(prompts.TYPE_OPEN),
        "type_close": ids(prompts.TYPE_CLOSE),
        "characters": {character: ids(character)[0] for character in "0123456789[], "},
        "backslash": ids("\\")[0],
        "escape_letters": [ids(letter)[0] for letter in 'nt"\\'],
        "special": special,
        "not_in_strings": [token for token, piece in enumerate(pieces) if not _fits_in_string(piece)],
        "size": len(pieces),
    }


def _fits_in_string(piece: str) -> bool:
    try:
        json.loads(f'"{piece}"')
    except ValueError:
        return False
    return True
