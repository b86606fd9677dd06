"""The host for a web page."""
