"""Three open-source apps on loopback, with goals that their data proves. Needs the `apps` extra and npm."""

from .apps import APPS, DjangoAdmin, IHateMoney, TiddlyWiki
from .device import RealAppsDevice

__all__ = ["APPS", "DjangoAdmin", "IHateMoney", "RealAppsDevice", "TiddlyWiki"]
