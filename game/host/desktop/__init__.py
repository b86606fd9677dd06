"""The host for a window, with a data folder and sockets."""
