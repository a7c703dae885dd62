"""Synthetic apps that work, and tasks in them: what is shown, what is asked, and what counts as done."""
