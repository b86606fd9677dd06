"""The part of the list of players that tells others how to get here."""

from game.accessories.network import words
from game.gem.geometry import Rect
from game.gem.widgets.qr_code import qr_picture
from game.gem.widgets.widget import Label, Widget
from game.link.network import Invitation

CODE_BOX = Rect(208, 28, 87, 87)
"""The dialog keeps 12 pixels around it white: the four modules that a scanner needs."""


def invitation_widgets(invitation: Invitation | None) -> list[Widget]:
    if not invitation:
        return [Label(CODE_BOX.x - 6, CODE_BOX.y + 2, words.SAME_PAGE)]
    return [
        qr_picture(CODE_BOX, invitation.qr_code),
        Label(8, 127, words.SCAN.format(address=invitation.address)),
    ]
