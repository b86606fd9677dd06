"""How 5000 looks and sounds."""
