"""UI-Hawk: a vision-language agent for phone screens. Importing this registers the Auto classes."""

from transformers import AutoImageProcessor, AutoProcessor

from modeling_uihawk import UIHawkConfig, UIHawkForConditionalGeneration, UIHawkHistoryEncoder, UIHawkModel
from processing_uihawk import Action, Box, InputError, UIHawkImageProcessor, UIHawkProcessor

from .agent import Agent, Episode, Grounding
from .assembly import from_idefics3
from .chat_endpoint import ChatEndpoint
from .loading import DEFAULT_CHECKPOINT, EXAMPLE_SCREENS
from .paper_assembly import from_backbones

__all__ = [
    "DEFAULT_CHECKPOINT",
    "EXAMPLE_SCREENS",
    "Action",
    "Agent",
    "Box",
    "ChatEndpoint",
    "Episode",
    "Grounding",
    "InputError",
    "UIHawkConfig",
    "UIHawkForConditionalGeneration",
    "UIHawkHistoryEncoder",
    "UIHawkImageProcessor",
    "UIHawkModel",
    "UIHawkProcessor",
    "from_backbones",
    "from_idefics3",
]

AutoImageProcessor.register(UIHawkConfig, image_processor_classes={"pil": UIHawkImageProcessor})
AutoProcessor.register(UIHawkConfig, UIHawkProcessor)
