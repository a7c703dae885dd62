# Rebuilds the shipped checkpoint from nothing: uihawk train examples/recipes/smol.yaml
output_dir: outputs/smol
base_model: HuggingFaceTB/SmolVLM-500M-Instruct
base_revision: 753c1752602b5e739af7a7fa6947a635051897a3

rendered:
  train: 480
  test: 30
  seed: 0
  chinese_share: 0.15

head:
  training:
    num_train_epochs: 5
    per_device_train_batch_size: 2
    learning_rate: 2.0e-3
    weight_decay: 0.05
    logging_steps: 40
    save_steps: 200

language:
  - max_screens: 220
    turns_per_screen: {navigation: 7, qa: 0.8, referring: 0.5}
    training:
      num_train_epochs: 1
      per_device_train_batch_size: 1
      learning_rate: 6.0e-4
      logging_steps: 10
      save_steps: 20
  # Summaries, which the adapter otherwise answers with an action, and episodes of several steps.
  - max_screens: 56
    episode_repeats: 1
    turns_per_screen: {summarization: 0.7, navigation: 6, qa: 0.8, referring: 0.2}
    training:
      num_train_epochs: 1
      per_device_train_batch_size: 1
      learning_rate: 4.0e-4
      logging_steps: 10
      save_steps: 20
  # Mostly questions, for the same reason.
  - max_screens: 48
    turns_per_screen: {qa: 6, navigation: 1.5, summarization: 0.15, referring: 0.15}
    training:
      num_train_epochs: 1
      per_device_train_batch_size: 1
      learning_rate: 3.0e-4
      logging_steps: 10
      save_steps: 20
