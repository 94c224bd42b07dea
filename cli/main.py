"""The `p2p-table` command. Each subcommand is imported when it is run, so that help is instant."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from cli.catalogue import set_language
from cli.commands.arguments import parse
from cli.text.terminal import chosen_language, prepare_streams
from cli.words import Mistake, first_of

MISTAKE, INTERRUPTED, NOBODY_READS = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    prepare_streams()
    set_language(chosen_language(argv))
    try:
        arguments = parse(argv)
        code: int = import_module(f"cli.commands.{arguments.module}").run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return _explain(error)
    return code


def _explain(error: BaseException) -> int:
    error = first_of(error)
    if isinstance(error, BrokenPipeError):
        with suppress(OSError):  # Or Python would complain again as it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return NOBODY_READS
    if not isinstance(error, Mistake):
        from cli.text.errors import as_mistake

        error = as_mistake(error)
    print(f"p2p-table: {error}", file=sys.stderr)
    return MISTAKE
