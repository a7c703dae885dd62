# Trains a checkpoint from nothing: uihawk train examples/recipes/smol.yaml
output_dir: outputs/smol
base_model: HuggingFaceTB/SmolVLM-500M-Instruct
base_revision: 753c1752602b5e739af7a7fa6947a635051897a3
sentence_encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
int8: true
cache_gigabytes: 25

rendered: {train: 360, test: 0, seed: 0, chinese_share: 0.3}

stages:
  see:
    apps: 440
    icon_sheets: 130
    pointer: {num_train_epochs: 2, per_device_train_batch_size: 2, learning_rate: 2.0e-3, weight_decay: 0.05, logging_steps: 50, save_steps: 400}
    elements: {num_train_epochs: 3, learning_rate: 3.0e-3}
    icons: {num_train_epochs: 25, learning_rate: 1.5e-3}
    glyph_batches: 4500
    glyphs: {num_train_epochs: 1, learning_rate: 2.0e-3, max_grad_norm: 5}
  read:
    apps: 5000
    wide_apps: 3000
    corrected_apps: 1250
    training: {num_train_epochs: 3, learning_rate: 1.5e-3}
    correcting: {num_train_epochs: 2, learning_rate: 8.0e-4}
    sense_batches: 1000
    senses: {num_train_epochs: 1, learning_rate: 1.5e-3, logging_steps: 50, save_steps: 100}
  weigh:
    apps: 140
    training: {num_train_epochs: 40, learning_rate: 1.0e-2, weight_decay: 0.1}
  speak:
    apps: 440
    first_screens: 110
    later_screens: 24
    blind_steps: 600
    training: {num_train_epochs: 1, per_device_train_batch_size: 1, learning_rate: 1.5e-3, logging_steps: 10, save_steps: 60}
    drills: 160
    drilling: {num_train_epochs: 1, per_device_train_batch_size: 1, learning_rate: 1.0e-3, logging_steps: 10, save_steps: 60}
