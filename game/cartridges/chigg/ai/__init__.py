"""The computer and the coach of Chigg. No Pyxel."""
