"""What a player is called until they choose a name."""

import random

# Every pair fits the ten places that a table has for a name.
_QUALITIES = ("Bold", "Calm", "Deft", "Glad", "Keen", "Lucky", "Merry", "Sly", "Swift", "Wise")
_ANIMALS = ("Bear", "Bee", "Crow", "Elk", "Fox", "Hare", "Lynx", "Mole", "Owl", "Seal", "Wren")


def made_up_name(chance: random.Random) -> str:
    """Unlike the name of the computer or of its user, it tells strangers nothing."""
    return f"{chance.choice(_QUALITIES)} {chance.choice(_ANIMALS)}"
