#!/bin/sh
# The Finder runs a file with this ending on a double click.
exec "$(dirname "$0")/play.sh" "$@"
