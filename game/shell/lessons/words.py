"""What a lesson's own controls say."""

BACK, NEXT, DONE = "Back", "Next", "Done"
BUTTONS = ("Choose", "Close")
PAGE = "{number}/{count}"
HEADING = "{heading}, page {number} of {count}"
EXAMPLE = "{dice}: {caption}"
EXAMPLE_AMONG = "{dice}, beside {others}: {caption}"
