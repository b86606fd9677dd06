"""How Chigg looks and sounds."""
