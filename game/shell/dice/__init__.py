"""Dice for any cartridge: a 3D cube, a die at rest, and the throws and slides between them."""
