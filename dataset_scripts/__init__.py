"""Dataset builders, and the folder format that they share."""
