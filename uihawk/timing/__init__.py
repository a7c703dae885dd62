"""The parts of `uihawk.benchmark`."""
