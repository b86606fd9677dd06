"""What a cabinet says."""

INSERT_COIN, PRESS_TO_PLAY, TOUCH_TO_PLAY = "INSERT COIN", "PRESS ANY BUTTON", "TOUCH TO PLAY"
CREDITS, FREE_PLAY = "CREDITS {credits}", "FREE PLAY"
DEMONSTRATION = "DEMONSTRATION"
HOW_TO_PLAY = "How to play {title}"

STILL_THERE = "Are you still there?"
PRESS_TO_GO_ON, TOUCH_TO_GO_ON = "Press any button to go on.", "Touch the screen to go on."
GAME_ENDS_IN, CLOSING_IN = "This game ends in {seconds}.", "Closing in {seconds}."
GO_ON = "Go on"

COIN_WANTED = "Insert a coin to play.\n\nA game costs one credit."
CANCEL = "Cancel"
