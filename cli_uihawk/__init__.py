"""The `uihawk` command. Each command imports the model only when it runs, so `--help` and errors are quick."""
