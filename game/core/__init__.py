"""What every dice game shares: moves, rules, matches, records. No Pyxel, no I/O, no clock."""
