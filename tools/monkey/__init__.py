"""A seeded monkey that plays the whole machine, and checks what must always hold."""
