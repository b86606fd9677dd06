"""Desk > Control Panel: the volume, the key click, the speed and the desktop's colour."""
