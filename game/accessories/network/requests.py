"""The alerts about a request for a game, from the asking to its outcome."""

from collections.abc import Mapping

from game.accessories.network import words
from game.core.rules import CUSTOM, variant_lines, variant_name
from game.gem.scenes.alert import NOTE, QUESTION
from game.gem.scenes.live import LiveAlert
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import TextWindow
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
            text = words.about_request(notice)
            yield from scene.ask(
                LiveAlert(NOTE, text, words.ACKNOWLEDGE, lambda: not finder.request)
            )
        else:
            yield


def _settle(scene: Scene, finder: Finder, request: Request, game: str) -> Script[None]:
    def stands() -> bool:
        return finder.request is request

    if preset := request.rules and variant_name(request.rules):
        template = words.WITH_CUSTOM_RULES if preset == CUSTOM else words.WITH_RULES
        game = template.format(game=game, preset=preset)
    incoming = not (request.mine or request.accepted)
    if incoming:
        icon, text, buttons = QUESTION, words.ASKED, words.ANSWERS
        buttons = buttons | words.SEE_RULES if preset else buttons
        scene.stage.speaker.play(effects.BELL)
    else:
        icon, buttons = NOTE, words.CANCEL_REQUEST
        text = words.ASKING if request.mine else words.SITTING_DOWN
    text = text.format(name=request.player.name, game=game)
    alert = LiveAlert(
        icon, text, buttons, stands, lambda: request.seconds_left, "decline", incoming
    )
    answer = yield from scene.ask(alert)
    if answer == "rules" and request.rules:
        lines = "\n".join(variant_lines(request.rules))
        yield from scene.ask(TextWindow(words.RULES_TITLE, lines))
    elif stands():
        (finder.accept if answer == "accept" else finder.dismiss)()
