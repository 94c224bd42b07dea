"""The subcommands. Each module has a `run(arguments)` that returns the exit code."""
