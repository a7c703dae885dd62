"""FunUI, rebuilt from RICO and four public sources."""
