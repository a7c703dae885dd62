# Rebuilds the shipped checkpoint from nothing: uihawk train examples/recipes/smol.yaml
output_dir: outputs/smol
base_model: HuggingFaceTB/SmolVLM-500M-Instruct
base_revision: 753c1752602b5e739af7a7fa6947a635051897a3
sentence_encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
int8: true
cache_gigabytes: 25

rendered: {train: 1020, test: 30, seed: 0, chinese_share: 0.2}
practice: {train: 224, seed: 0, chinese_share: 0.3}

head:
  absent_share: 0.2
  training:
    num_train_epochs: 4
    per_device_train_batch_size: 2
    learning_rate: 2.0e-3
    weight_decay: 0.05
    logging_steps: 50
    save_steps: 300

language:
  # Stage 1, one screen at a time. Instructions first.
  - max_screens: 220
    turns_per_screen: {navigation: 7, qa: 0.8, referring: 0.5}
    training: &one_pass
      num_train_epochs: 1
      per_device_train_batch_size: 1
      learning_rate: 6.0e-4
      logging_steps: 20
      save_steps: 40
  # Summaries, and then questions, which the adapter otherwise answers with an action.
  - max_screens: 56
    episode_repeats: 1
    turns_per_screen: {summarization: 0.7, navigation: 6, qa: 0.8, referring: 0.2}
    training: {<<: *one_pass, learning_rate: 4.0e-4}
  - max_screens: 48
    turns_per_screen: {qa: 6, navigation: 1.5, summarization: 0.15, referring: 0.15}
    training: {<<: *one_pass, learning_rate: 3.0e-4}
  # The order of the practice tasks' moves, and icons' names.
  - max_screens: 80
    turns_per_screen: {navigation: 11, qa: 2.5, referring: 1.2, summarization: 0.15}
    practice: {openings: 14, blind_steps: 1000}
    training:
      <<: *one_pass
      lr_scheduler_type: cosine_with_min_lr
      lr_scheduler_kwargs: {min_lr_rate: 0.3}
  # Stage 2: practice episodes with their history. The other tasks stay in, or they are answered with actions.
  - max_screens: 40
    turns_per_screen: {navigation: 9, qa: 3, referring: 1, summarization: 0.2}
    practice: {episodes: 28, openings: 8, blind_steps: 420}
    history_as: screens
    training: {<<: *one_pass, learning_rate: 3.0e-4}
  # Many more moves: first blind, then around borrowed screens and with their own.
  - max_screens: 12
    turns_per_screen: {navigation: 6, qa: 3, referring: 2, summarization: 0.1}
    practice: {openings: 10, blind_steps: 1600}
    training: &keeping_pace
      <<: *one_pass
      learning_rate: 5.0e-4
      lr_scheduler_type: cosine_with_min_lr
      lr_scheduler_kwargs: {min_lr_rate: 0.5}
  - max_screens: 24
    turns_per_screen: {navigation: 10, qa: 3, referring: 2, summarization: 0.1}
    practice: {episodes: 18, openings: 6, borrowed_steps: 1080}
    training: {<<: *keeping_pace, learning_rate: 4.0e-4}
  # The ablation repeats this phase with `history_as: text`.
  - max_screens: 22
    turns_per_screen: {navigation: 11, qa: 3, referring: 2, summarization: 0.2}
    practice: {episodes: 12, openings: 4, borrowed_steps: 132}
    history_as: screens
    training: {<<: *one_pass, learning_rate: 2.5e-4}
  # When to stop, and when not to.
  - max_screens: 40
    episode_repeats: 1
    turns_per_screen: {navigation: 13, qa: 4, referring: 2, summarization: 0.15}
    practice: {episodes: 14, openings: 14, borrowed_steps: 240, fork_steps: 840}
    training: {<<: *one_pass, learning_rate: 4.0e-4}
  # Nearly all of a screen's instructions, so that the rare "tap this field and type" are among them.
  - max_screens: 50
    turns_per_screen: {navigation: 18, qa: 4, referring: 2, summarization: 0.15}
    practice: {episodes: 6, openings: 6, borrowed_steps: 60, fork_steps: 240}
    training: {<<: *one_pass, learning_rate: 2.5e-4}
