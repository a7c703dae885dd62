"""Three open-source apps on loopback, with goals that are checked against their data. Needs the `apps` extra and npm."""

from .apps import APPS, DjangoAdmin, IHateMoney, TiddlyWiki
from .device import RealAppsDevice

__all__ = ["APPS", "DjangoAdmin", "IHateMoney", "RealAppsDevice", "TiddlyWiki"]
