# For stage2.py: the reader, on its own mistakes as the expert corrects them, beside new rows of the earlier kinds.
checkpoint: outputs/smol/read/model
datasets: [outputs/smol/review-10, outputs/smol/mistakes-11]
output_dir: outputs/smol/correct
tuning: heads
heads: [reader]
muon: true
grounding: 1
qa: 1
screens_kept: 100000
rehearsal: 0
bf16: false
activation_checkpointing: false
num_train_epochs: 1
per_device_train_batch_size: 48
learning_rate: 1.0e-3
lr_scheduler_type: linear
warmup_steps: 0.03
weight_decay: 0.05
logging_steps: 50
save_steps: 500
save_total_limit: 2
report_to: none
