"""How to play, on illustrated boards."""
