# For stage1.py and stage2.py on a CPU, from the shipped checkpoint.
output_dir: outputs/mine
use_cpu: true
bf16: false
activation_checkpointing: false
tuning: lora
lora_rank: 8
max_length: 2048
num_train_epochs: 2
per_device_train_batch_size: 1
gradient_accumulation_steps: 2
learning_rate: 2.0e-4
lr_scheduler_type: cosine
warmup_steps: 0.03
logging_steps: 5
save_steps: 20
save_total_limit: 2
report_to: none
