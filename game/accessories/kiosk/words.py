"""What a cabinet says. A mapping goes from keys to labels."""

START, CANCEL, DONE, CLOSE, YES, NO = "Start", "Cancel", "Done", "Close", "Yes", "No"

INSERT_COIN, INSERT_COINS = "INSERT COIN", "INSERT {coins} COINS"
PRESS_TO_PLAY, TOUCH_TO_PLAY = "PRESS ANY BUTTON", "TOUCH TO PLAY"
CREDITS, CREDITS_AND_COINS = "CREDITS {credits}", "CREDITS {credits} {coins}/{price}"
FREE_PLAY, DEMONSTRATION = "FREE PLAY", "DEMONSTRATION"
HOW_TO_PLAY = "How to play {title}"
EXHIBIT_HEADING = "The Atari ST"
EXHIBIT = (
    "A home computer of 1985, with a mouse, windows and MIDI ports. Its 68000 processor ran at "
    "8 MHz, and games had 320 by 200 dots in 16 colours out of 512. This is a new program that "
    "keeps to that picture."
)
CREDIT = "{title}, after\n{credit}"

STILL_THERE = "Are you still there?"
PRESS_TO_GO_ON, TOUCH_TO_GO_ON = "Press any button to go on.", "Touch the screen to go on."
GAME_ENDS_IN, CLOSING_IN = "This game ends in {seconds}.", "Closing in {seconds}."
GO_ON = "Go on"
LEAVE_QUESTION, LEAVE, PLAY_ON = "Leave this game?\n\nIt cannot be resumed.", "Leave", "Play on"

COIN_WANTED, COINS_WANTED = "Insert a coin to play.", "Insert coins to play."
EACH_GAME_PAYS, EACH_PLAYER_PAYS = "A game costs one credit.", "Each player costs a credit."
COINS_MAKE_A_CREDIT = "{coins} coins make a credit."

HOW_MANY, COMPUTER_TOO, LEVEL = "{title}: how many players?", "The computer too?", "Its level:"
PRICES = ("Free play", "This game costs 1 credit.", "This game costs {credits} credits.")
"""For no credit, for one, and for more."""
OTHER_GAME, PLAYER = "Other game", "Player {number}"
TOO_MANY = "This machine takes up to {most} players."
PLACE_TAKEN, NAME = "{player}: No. {place} in the top ten!", "Your name: "

SERVICE = "SERVICE"
SETTINGS = {
    "volume": "Volume",
    "credits": "Play",
    "coins_per_credit": "Coins a credit",
    "credit_for": "A credit for each",
}
MODES, CHARGES = {"free": "Free", "coin": "Coins"}, {"game": "Game", "player": "Player"}
PAGES = {
    "audit": "Audit",
    "test": "Input test",
    "controls": "Controls",
    "credit": "Give a credit",
    "names": "Remove a name",
}
WILL_NOT_LAST = "This lasts only until the next restart: {cause}."
FIGURES = {
    "coins": "Coins",
    "credits_bought": "Credits bought",
    "credits_given": "Credits given",
    "credits_spent": "Credits spent",
    "credits_returned": "Credits returned",
    "credits_left": "Credits left",
    "minutes": "Minutes played",
}
GAMES = {"begun": "{title} begun", "finished": "{title} finished"}
BY_DAY = ("Day", "Coins", "Games", "Minutes")
NO_AUDIT = "The audit cannot be read: {cause}."
PRESS_ANYTHING, POINTER = "Try each control.", "Pointer at {x}, {y}"
CLICK, NAMELESS = "(click)", "(no name)"
ROLES = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "a": "A",
    "b": "B",
    "start": "Start",
    "coin": "Coin",
}
WHICH_CONTROL, PRESS_FOR = "Which control?", "Press the control for {role}."
CANNOT_BE_MAPPED = "That one cannot be mapped."
WHICH_NAME, REMOVE = "Which name?", "Remove"
REMOVE_NAME = "Remove {name} from every hall of fame, for good?"
NO_NAMES = "The halls of fame have no names."
