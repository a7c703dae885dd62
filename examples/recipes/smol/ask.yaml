# For stage1.py: the reader and the purpose head, on queries, questions and summaries.
checkpoint: outputs/smol/sense/model
datasets: [outputs/smol/trees]
output_dir: outputs/smol/ask
tuning: heads
heads: [reader, purposes]
muon: true
summarization: 2
max_per_task: 1000
screens_kept: 100000
rehearsal: 0
bf16: false
activation_checkpointing: false
num_train_epochs: 1
per_device_train_batch_size: 32
learning_rate: 2.0e-3
lr_scheduler_type: linear
warmup_steps: 0.03
weight_decay: 0.05
logging_steps: 50
save_steps: 500
save_total_limit: 2
report_to: none
