"""One module for each command of `dice-st`, with `add_arguments(parser)` and `run(args)`."""
