"""Where the machine runs. Only this package tells a desktop from a browser."""
