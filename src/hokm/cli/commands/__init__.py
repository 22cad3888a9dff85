"""Each module here is one subcommand, found by its name.

Its docstring's first line is the help. It defines `add_arguments(parser)` and `run(args)`, and
imports anything heavy or optional inside `run`, since every module loads for every command.
"""
