"""What every command needs, and no model does: safe writing, resuming, chat requests and pages of pictures."""

from .chat import NoReplyError
from .decoding import text_encoding
from .files import replacing_folder
from .gallery import picture_uri
from .locking import locked
from .loopback import is_loopback

__all__ = ["NoReplyError", "is_loopback", "locked", "picture_uri", "replacing_folder", "text_encoding"]
