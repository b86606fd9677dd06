"""Network play, for any rules. docs/network.md describes the protocol.

Outside `server`, this package opens no socket, reads no clock, and runs in a browser too.
"""
