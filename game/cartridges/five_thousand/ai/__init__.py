"""The computer and the coach of 5000. No Pyxel."""
