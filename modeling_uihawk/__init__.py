"""Tensors: the configuration and the model. Importing this registers them with the Auto classes."""

from transformers import AutoConfig, AutoModel, AutoModelForImageTextToText

from .configuration_uihawk import UIHawkConfig
from .history_encoder import UIHawkHistoryEncoder
from .modeling_uihawk import UIHawkForConditionalGeneration, UIHawkModel

__all__ = ["UIHawkConfig", "UIHawkForConditionalGeneration", "UIHawkHistoryEncoder", "UIHawkModel"]

AutoConfig.register(UIHawkConfig.model_type, UIHawkConfig)
AutoModel.register(UIHawkConfig, UIHawkModel)
AutoModelForImageTextToText.register(UIHawkConfig, UIHawkForConditionalGeneration)

# Makes `save_pretrained` copy the code.
UIHawkConfig.register_for_auto_class()
UIHawkModel.register_for_auto_class("AutoModel")
UIHawkForConditionalGeneration.register_for_auto_class("AutoModelForImageTextToText")
