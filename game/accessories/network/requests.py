"""The alerts about a request for a game, from the asking to its outcome."""

from collections.abc import Mapping

from game.accessories.network.dialogs import LiveAlert
from game.accessories.network.words import about_request
from game.gem.scenes.alert import NOTE, QUESTION
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.sound import effects
from game.link.finder import Finder, Request


def attend(scene: Scene, finder: Finder, titles: Mapping[str, str]) -> Script[None]:
    """Show each request and each piece of news, one alert at a time. It never ends."""
    while True:
        notice, finder.notice = finder.notice, None
        if request := finder.request:
            yield from _settle(scene, finder, request, titles[request.player.game])
        elif notice:
            text = about_request(notice)
            yield from scene.ask(LiveAlert(NOTE, text, ["OK"], lambda: not finder.request))
        else:
            yield


def _settle(scene: Scene, finder: Finder, request: Request, game: str) -> Script[None]:
    def stands() -> bool:
        return finder.request is request

    name = request.player.name
    icon, buttons = NOTE, ["Cancel"]
    if request.mine:
        text = f"Asking {name} for a game of {game}."
    elif request.accepted:
        text = f"Sitting down with {name}."
    else:
        icon, buttons = QUESTION, ["Accept", "Decline"]
        text = f"{name} asks you for a game of {game}."
        scene.stage.speaker.play(effects.BELL)
    alert = LiveAlert(icon, text, buttons, stands, lambda: request.seconds_left)
    answer = yield from scene.ask(alert)
    if stands():
        (finder.accept if answer == "Accept" else finder.dismiss)()
