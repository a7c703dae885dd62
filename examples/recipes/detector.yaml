# A small detector from nothing. With a GPU and real data, add `start: PekingU/rtdetr_r50vd` and a rate of 1e-4.
output_dir: outputs/detector
input_size: [512, 256]
max_steps: 3200
per_device_train_batch_size: 8
learning_rate: 1.2e-3
lr_scheduler_type: cosine
warmup_steps: 0.03
weight_decay: 0.05
logging_steps: 100
save_steps: 200
save_total_limit: 2
dataloader_pin_memory: false
report_to: none
