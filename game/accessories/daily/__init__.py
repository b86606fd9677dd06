"""Today's dice: one game alone each day, with the same throws for everyone."""
