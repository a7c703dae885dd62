# For stage2.py: the reader, on icons that no task asks for, beside some of the earlier rows.
checkpoint: outputs/smol/correct/model
datasets: [outputs/smol/signs, outputs/smol/mistakes, outputs/smol/review]
output_dir: outputs/smol/reread
tuning: heads
heads: [reader]
muon: true
grounding: 1
qa: 0.7
max_per_task: 800
screens_kept: 100000
rehearsal: 0
bf16: false
activation_checkpointing: false
num_train_epochs: 1
per_device_train_batch_size: 48
learning_rate: 4.0e-4
lr_scheduler_type: linear
warmup_steps: 0.03
weight_decay: 0.05
logging_steps: 50
save_steps: 500
save_total_limit: 2
report_to: none
