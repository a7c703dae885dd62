# Weights, gradients and optimizer state sharded over the GPUs: for full tuning of the 7B model.
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
mixed_precision: bf16
num_machines: 1
num_processes: 8
fsdp_config:
  fsdp_version: 2
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  # Name your language model's layer here. The box head stays in the root, so every process takes part in its step.
  fsdp_transformer_layer_cls_to_wrap: Qwen2DecoderLayer,SiglipEncoderLayer
  fsdp_reshard_after_forward: true
  fsdp_state_dict_type: FULL_STATE_DICT
  fsdp_cpu_ram_efficient_loading: false
