"""What network play says. A mapping of buttons goes from keys to labels."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.link.channel import Channel
    from game.link.finder import Notice
    from game.link.session import Ending

OK, CANCEL = "OK", "Cancel"
ACKNOWLEDGE = {"ok": OK}
NETWORK_GAME, NETWORK_ITEM = "Network Game", "Network Game..."
WHICH_GAME = "Which game do you want to play with somebody on the network?"

HEADING, BARE_HEADING = "Network Game for two: {game}", "Network Game for two"
PLAYERS, ASK, NAME, ADDRESS = "Players", "Ask", "Name...", "Address..."
YOU = "You: {name}"
SCAN = "Scan, or join {address}"
SAME_PAGE = "Whoever opens\nthis same\npage and\npresses\nNetwork Game\nshows up\nhere."
NO_LOBBY_HERE = "Nobody can\ncome without\na lobby. Type\nthe address\nof one that\nis running."
CHOOSE = "Choose a player, and ask for a game."
NAME_FIELD, NAME_QUESTION = "Name: ", "What shall the others call you?"
ADDRESS_QUESTION = "The other's address (HOST:PORT):"

ASKING, CANCEL_REQUEST = "Asking {name} for a game of {game}.", {"cancel": CANCEL}
SITTING_DOWN = "Sitting down with {name}."
ASKED = "{name} asks you for a game of {game}."
ANSWERS = {"accept": "Accept", "decline": "Decline"}
WITH_RULES = "{game}, by the rules called {preset}"
WITH_CUSTOM_RULES = "{game}, by custom rules"
SEE_RULES, RULES_TITLE = {"rules": "Rules..."}, "The rules asked for"
USUAL_RULES = "House rules are too new for {name}'s program or for the lobby. This game has none."

WAITING = "Waiting for {name}. The game goes on when the link is back."
CUT_OFF = "This machine cannot reach the lobby. The game goes on when the link is back."
STOP_WAITING = {"stop": "Give up"}
REALLY_STOP = "Stop waiting for {name}? The game cannot then go on with them."
WAIT_OR_STOP = {"wait": "Wait", "stop": "Stop"}
LONG_AWAY = "{name} has been out of reach for two minutes, and may yet come back."
LONG_SILENT = "{name} has not moved for two minutes."
OFFER = "{news}\nShall the computer take that seat?"
WAIT_OR_REPLACE = {"wait": "Wait", "computer": "Computer"}
REPLACE_OR_QUIT = {"computer": "Computer", "quit": "Quit"}
WIN_OR_PLAY_ON = "{news}\nTake the win, or play on against the computer?"
WIN_OR_REPLACE = {"win": "Win", "computer": "Computer"}
GIVE_UP = "Leaving gives the game up. It counts as a loss, and {name} wins."
STAY_OR_GIVE_UP = {"stay": "Play on", "give-up": "Give up"}

REMATCH_WANTED = "{name} would like a rematch."
REMATCH_WAIT = "Waiting for {name} to agree to a rematch."
REMATCH_AWAY = "{name} is out of reach. The offer of a rematch waits a little."
REMATCH_LAPSED = "{name} did not answer."
WITHDRAW = {"back": "Back"}

_LOOKING = "Looking for other players..."
_ONE_GAME, _GAMES = "Nobody waits; two are in a game.", "Nobody waits; {count} games are on."
_OUTCOMES = {
    "declined": "{} declined.",
    "cancelled": "{} took the request back.",
    "busy": "{} is busy with another player.",
    "timed-out": "The request timed out: {} did not answer.",
    "gone": "{} can no longer be reached.",
    "unknown-game": "You and {} do not both have that cartridge.",
    "full": "The lobby has no free table for you and {}.",
}
_THEIRS_TIMED_OUT = "The request from {} timed out."
_ENDINGS = {
    "PEER_LEFT": "{} has left.",
    "TIMED_OUT": "The link to {} is lost for good.",
    "CHEATED": "{} broke a promise about the dice, so that throw is void.",
    "REPLACED": "The game with {} has moved to another window.",
    "WALKED_AWAY": "You stopped waiting for {}.",
    "PEER_GAVE_UP": "{} has given up.",
    "PEER_STOPPED_WAITING": "{} stopped waiting for you.",
    "LOBBY_STOPPED": "The lobby has stopped, and with it the link to {}.",
    "IDLE": "The lobby ended the game with {} after an hour without a move.",
}
_FAILURES = {"full": "No room at {}", "origin": "This page is not allowed at {}"}
_NEWER, _OLDER, _NO_LOBBY = "A newer game at {}", "An older game at {}", "No lobby at {}"


def about_games(count: int) -> str:
    return {0: _LOOKING, 1: _ONE_GAME}.get(count, _GAMES).format(count=count)


def about_request(notice: "Notice") -> str:
    theirs = notice.outcome == "timed-out" and not notice.mine
    return (_THEIRS_TIMED_OUT if theirs else _OUTCOMES[notice.outcome]).format(notice.name)


def about_ending(ending: "Ending", peer: str) -> str:
    return _ENDINGS[ending.name].format(peer)


def about_failure(channel: "Channel") -> str:
    from game.link.messages import VERSION

    template = _FAILURES.get(channel.refusal or "", _NO_LOBBY)
    if channel.refusal == "version":
        template = _NEWER if channel.lobby_version > VERSION else _OLDER
    return template.format(channel.url.split("/")[2])
