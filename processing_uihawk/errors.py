"""The one exception that bad input raises."""


class InputError(ValueError):
    """Input that UI-Hawk cannot use. The message is one line and names the cause."""


def require_text(value: object, name: str) -> str:
    """Return `value` without surrounding space, if it is text with something in it."""
    if not isinstance(value, str):
        raise InputError(f"The {name} must be text, not {type(value).__name__}.")
    if not value.strip():
        raise InputError(f"The {name} is empty.")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise InputError(f"The {name} is not valid Unicode; check the terminal's or file's encoding.") from None
    return value.strip()
