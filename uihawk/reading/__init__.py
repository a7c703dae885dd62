"""What the agent adds to the model with OCR: a screen as elements, their meanings, and the choice among them."""
