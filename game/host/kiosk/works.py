"""The cabinet's controls and its configuration, as the service menu reaches them."""

from collections.abc import Mapping

from game.accessories.kiosk.service import RefusedError
from game.gem.input import Device, Input
from game.host.devices import Devices
from game.host.kiosk import config, keys
from game.host.kiosk.config_file import ConfigFile


class Works:
    def __init__(self, file: ConfigFile) -> None:
        self._file = file
        chosen = config.parse(file.text)
        self.key_map = chosen.key_map
        self.devices = Devices(keys.bindings(self.key_map))
        self.devices.pointer = Device.TOUCH if chosen.house.touch_screen else Device.MOUSE
        self.pressed: list[str] = []
        self.exit_asked = self.service_asked = False
        self._codes = keys.ExitCode(chosen.exit_code), keys.ExitCode(chosen.service_code)

    def read(self) -> Input:
        frame = self.devices.read()
        codes = self.devices.pressed
        self.pressed = [keys._NAMES.get(code, "") for code in codes]
        self.exit_asked, self.service_asked = (each.completed_by(codes) for each in self._codes)
        return frame

    def change(self, settings: Mapping[str, object]) -> str:
        try:
            trouble = self._file.change(settings)
        except config.ConfigError as error:
            raise RefusedError(str(error)) from None
        if (key_map := config.parse(self._file.text).key_map) != self.key_map:
            self.key_map, old = key_map, self.devices
            self.devices = Devices(keys.bindings(key_map))
            self.devices.pointer, self.devices.scancode_of = old.pointer, old.scancode_of
        return trouble
