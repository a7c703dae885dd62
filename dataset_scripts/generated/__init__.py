"""Pictures of generated apps and of icon sheets, with everything on them labelled. A recipe's stages train on them."""
