"""What the player is told, for each way that the network can let them down."""

from game.link.channel import Channel
from game.link.finder import Notice
from game.link.messages import VERSION, Outcome, Refusal
from game.link.session import Ending

_OUTCOMES = {
    Outcome.DECLINED: "{} declined.",
    Outcome.CANCELLED: "{} took the request back.",
    Outcome.BUSY: "{} is busy with another player.",
    Outcome.TIMED_OUT: "The request timed out: {} did not answer.",
    Outcome.GONE: "{} can no longer be reached.",
    Outcome.UNKNOWN_GAME: "You and {} do not both have that cartridge.",
    Outcome.FULL: "The lobby has no free table for you and {}.",
}
_ENDINGS = {
    Ending.PEER_LEFT: "{} has left.",
    Ending.TIMED_OUT: "The link to {} is lost for good.",
    Ending.CHEATED: "{} broke a promise about the dice, so that throw is void.",
    Ending.REPLACED: "The game with {} has moved to another window.",
    Ending.WALKED_AWAY: "You stopped waiting for {}.",
}


def about_request(notice: Notice) -> str:
    if notice.outcome is Outcome.TIMED_OUT and not notice.mine:
        return f"The request from {notice.name} timed out."
    return _OUTCOMES[notice.outcome].format(notice.name)


def about_ending(ending: Ending, peer: str) -> str:
    return _ENDINGS[ending].format(peer)


def about_failure(channel: Channel) -> str:
    address = channel.url.split("/")[2]
    if channel.refusal is Refusal.VERSION:
        return f"{'A newer' if channel.lobby_version > VERSION else 'An older'} game at {address}"
    if channel.refusal is Refusal.FULL:
        return f"No room at {address}"
    return f"No lobby at {address}"
