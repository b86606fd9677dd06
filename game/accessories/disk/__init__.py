"""The desktop as an ST's: icons that can be moved, and a drive with a window on the games."""
