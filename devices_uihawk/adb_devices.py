"""Choose among what `adb devices` lists."""

import re
import warnings
from collections.abc import Callable

from .device import DeviceError

# A wireless serial can hold a space, as in "adb-X-y (2)._adb-tls-connect._tcp", and so can a state.
_LINE = re.compile(
    r"(.+?)\s+(device|offline|unauthorized|authorizing|connecting|no permissions"
    r"|bootloader|recovery|rescue|sideload|detached|host|unknown)\b.*"
)
_WIRELESS = re.compile(r":\d+$|\._adb")
_ADVICE = {
    "unauthorized": "is unauthorised. Unlock it, and allow USB debugging when it asks.",
    "no permissions": "cannot be opened by this user. Add a udev rule for it, or join the plugdev group.",
}


def states_in(listing: str) -> dict[str, str]:
    return {found[1]: found[2] for line in listing.splitlines() if (found := _LINE.fullmatch(line.strip()))}


def choose_serial(states: dict[str, str], serial: str | None, hardware_serial: Callable[[str], str]) -> str:
    if not states:
        raise DeviceError("No Android device is connected. Plug one in with USB debugging on, or start an emulator.")
    if serial is None:
        serial = _only_one(states, hardware_serial)
    if serial not in states:
        raise DeviceError(f"There is no device {serial!r}; connected: {', '.join(states)}.")
    if (state := states[serial]) != "device":
        again = "Connect to it" if _WIRELESS.search(serial) else "Plug it in"
        raise DeviceError(
            f"The device {serial} {_ADVICE.get(state, f'is not ready: adb says {state!r}. {again} again.')}"
        )
    return serial


def _only_one(states: dict[str, str], hardware_serial: Callable[[str], str]) -> str:
    ready = sorted(
        (serial for serial in states if states[serial] == "device"), key=lambda one: bool(_WIRELESS.search(one))
    )
    if not ready:
        return min(states, key=lambda serial: states[serial] == "offline")
    # One phone is listed once for its cable, once for its address, and once for the name that it announces.
    if len(ready) > 1 and not (_WIRELESS.search(ready[1]) and len({hardware_serial(one) or one for one in ready}) == 1):
        raise DeviceError(f"Several devices are connected; choose one with --serial: {', '.join(ready)}.")
    for serial in (serial for serial in states if states[serial] not in ("device", "offline")):
        warnings.warn(f"Using {ready[0]}, as adb says {states[serial]!r} of {serial}.", stacklevel=1)
    return ready[0]
