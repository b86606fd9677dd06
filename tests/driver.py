from tools.driver import Driver, open_headless, picture  # noqa: F401
