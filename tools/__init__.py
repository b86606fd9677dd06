"""Programs for developers. The game never imports them."""
