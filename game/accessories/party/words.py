"""What a party says, on the big screen and on the phones."""

PARTY, PARTY_ITEM = "Party", "Party..."
OK, CANCEL = "OK", "Cancel"
ACKNOWLEDGE = {"ok": OK}

# The lounge.
ROOM, ROOM_CODE = "Room", "Room code: {code}"
SCAN = "Or open {page}"
GUESTS = "Guests"
ADD, REMOVE, LOCK = "Add", "Remove", "Lock"
START, END, BACK = "Start", "End", "Back"
RULES = "{name} rules"
OPENING = "Opening the room..."
NO_LOBBY = "No lobby answers at {host}."
REFUSALS = {"origin": "{host} does not accept this page.", "full": "{host} has no free room."}
LOCKED = "The door is locked: nobody new can join."
NOBODY_YET = "Every phone that joins gets a seat."
TOO_FEW = "{game} needs {seats} players."
READY = "{name}'s phone can press Start too."
MARKS = {"away": "away", "computer": "cpu", "mouse": "here"}
WHO_ELSE = "Add {computer}, or a person who plays at this screen?"
PERSON = "Person"
WHICH_LEVEL = "How well shall the computer play?"
NAME_QUESTION, NAME_FIELD, PLAYER = "Who plays at this screen?", "Name: ", "Player {number}"
REALLY_REMOVE = "Remove {name} from the party?"
REMOVE_OR_KEEP = {"remove": REMOVE, "cancel": CANCEL}
REALLY_END = "End the party, and send the phones home?"
END_OR_STAY = {"end": "End party", "cancel": CANCEL}
NO_PARTIES = "This machine cannot hold a party."
MOVED = "The party has moved to another window."

# At the table.
PHONE_AWAY = "{name}'s phone is out of reach. What about this turn?"
PHONES_TURN = "{name} plays on a phone. What about this turn?"
WAIT, PLAY_HERE, SKIP, FORFEIT = "Wait", "Play it", "Skip", "Forfeit"
JOINS, WATCHES, IS_NEXT = "{name} joins in.", "{name} is here.", "{name} is next."
SKIPPED, IS_BACK = "{name} is skipped.", "{name} is back."
STANDS_IN = "{computer} plays for {name}."
REACTION = "{name}: {cry}"
REACTIONS = {"applause": "Bravo!", "groan": "Oh no!", "laugh": "Ha ha!", "gasp": "Wow!"}

# On a phone.
YOU_PLAY, YOU_WATCH = "{name}, player {number}", "{name}, watching"
YOU_QUEUE, YOU_JOIN = "{name}, number {number} in the queue", "{name}, in after this turn"
YOU_LEFT, STOOD_IN = "{name}, out of this game", "{name}, played by {computer}"
YOUR_TURN, THEIR_TURN, NOBODYS_TURN = "Your turn!", "{name}'s turn", "The dice decide."
PAUSED = "Paused at the big screen"
GAME_OVER, YOU_WIN = "Game over", "You win!"
YOU_START, THEY_START, WAITING = "Start when all are in.", "{name} starts the game.", "You are in."
LOUNGE = "A game of {game}"
NEXT_GAME, TAKE_SEAT, LEAVE = "Next game", "Take my seat back", "Leave"
NO_SEAT = "-"
PLACED = "{place}. {name}"
