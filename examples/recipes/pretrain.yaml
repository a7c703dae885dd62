# The paper's settings. The batch is about 1500 on 8 GPUs; the paper does not state the context.
checkpoint: outputs/init
output_dir: outputs/pretrain
tuning: lora
lora_rank: 128
vision_lora_rank: 16
dtype: bfloat16
max_length: 4096
per_device_train_batch_size: 2
gradient_accumulation_steps: 94
learning_rate: 1.5e-4
lr_scheduler_type: cosine_with_min_lr
lr_scheduler_kwargs: {min_lr_rate: 0.0333}  # down to 5e-6
num_train_epochs: 1
adam_beta1: 0.9
adam_beta2: 0.95
weight_decay: 0.05
warmup_steps: 0.03
bf16: true
activation_checkpointing: true
dataloader_num_workers: 4
logging_steps: 10
save_steps: 200
save_total_limit: 2
report_to: none
