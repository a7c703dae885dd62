"""The parts of `Driver`: finding a target without guessing, keeping a record, and repeating one."""
