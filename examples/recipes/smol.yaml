# Rebuilds the shipped checkpoint from nothing: uihawk train examples/recipes/smol.yaml
output_dir: outputs/smol
base_model: HuggingFaceTB/SmolVLM-500M-Instruct
base_revision: 753c1752602b5e739af7a7fa6947a635051897a3
sentence_encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
int8: true
cache_gigabytes: 25

rendered: {train: 600, test: 30, seed: 0, chinese_share: 0.2}
practice: {train: 336, seed: 0, chinese_share: 0.3}

head:
  absent_share: 0.2
  training:
    num_train_epochs: 5
    per_device_train_batch_size: 2
    learning_rate: 2.0e-3
    weight_decay: 0.05
    logging_steps: 50
    save_steps: 300

language:
  # Stage 1: one screen at a time, and the order of the practice tasks' moves.
  - max_screens: 300
    turns_per_screen: {navigation: 9, qa: 2.5, referring: 0.9, summarization: 0.15}
    practice: {openings: 24, blind_steps: 1400}
    training:
      num_train_epochs: 1
      per_device_train_batch_size: 1
      learning_rate: 6.0e-4
      lr_scheduler_type: cosine_with_min_lr
      lr_scheduler_kwargs: {min_lr_rate: 0.3}
      logging_steps: 20
      save_steps: 40
  # Stage 2: practice episodes with their history. The other tasks stay in, or they are answered with actions.
  - max_screens: 70
    turns_per_screen: {navigation: 8, qa: 3, referring: 1, summarization: 0.2}
    practice: {episodes: 28, openings: 14, blind_steps: 420}
    history_as: screens
    training:
      num_train_epochs: 1
      per_device_train_batch_size: 1
      learning_rate: 3.0e-4
      logging_steps: 20
      save_steps: 40
