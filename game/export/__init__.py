"""The game as a static web site. `game.export.site` is the way in."""
