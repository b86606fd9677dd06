"""Pyxel ignores a joystick for which SDL has no layout, such as most USB arcade encoders."""

import os

_VARIABLE = "SDL_GAMECONTROLLERCONFIG"
_BUTTONS = "a b x y leftshoulder rightshoulder leftstick rightstick back start guide righttrigger"
_STICK = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1"


def adopt_unknown() -> None:
    """Before the window opens. SDL uses the layout called "default" for whatever it does not know.

    An ordinary window does without, since pedals and tilt sensors are joysticks too.
    """
    buttons = ",".join(f"{name}:b{number}" for number, name in enumerate(_BUTTONS.split()))
    layout, own = f"default,Joystick,{buttons},{_STICK},", os.environ.get(_VARIABLE, "")
    if layout not in own:  # as it is after a restart
        os.environ[_VARIABLE] = f"{layout}\n{own}"  # a later line wins
