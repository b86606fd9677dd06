"""What Game > Players says."""

ITEM, HEADING, SEATS = "Players...", "Players", "Seats"
RENAME, HEAD_START, LATECOMER = "Rename", "Head start", "Latecomer"
TO_COMPUTER, TO_PERSON = "To Bob", "To person"
GO_HOME, COME_BACK = "Go home", "Come back"
OK, CANCEL, DONE = "OK", "Cancel", "Done"
AWAY = "away"
SEAT = {
    "person": "{name}: {score}",
    "computer": "{name}: {score}, played by the computer at {level}",
    "away": "{name}: {score}, away",
}

ASK_NEW_NAME = "A new name for {name}"
ASK_LATECOMER = "Who joins in?"
NAME, SOMEBODY = "Name: ", "Player {number}"
ASK_HEAD_START = "A head start for {name}:\nthe score becomes"
ASK_TO_COMPUTER = "Bob plays for {name}.\nHow well?"
ASK_TO_PERSON = "A person plays for {name}."
ASK_GO_HOME = "{name} goes home.\nThe score stays on the pad."
ASK_COME_BACK = "{name} plays on."
WILL_NOT_RANK = "This game will not rank."
REFUSED = "Not now: {reason}."
TAKEN = "That name has a seat already."
