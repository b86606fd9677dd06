"""The machine around the games: desktop, titles, set-up, tables and their accessories."""
