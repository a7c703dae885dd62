"""What an element is for, as far as a picture of it can tell. A checkpoint's element head has an output for each."""

TEXT_ROLES = ("text", "title", "button", "link", "row", "tab")
CONTROL_ROLES = ("field", "select", "checkbox", "radio", "switch", "icon", "picture", "keyboard")
ROLES = ("nothing", *TEXT_ROLES, *CONTROL_ROLES)
STATES = ("on", "focused", "dimmed")
TRAITS = (*ROLES, *STATES)
