#!/bin/sh
# Starts p2p-table on macOS or Linux, with whichever suitable Python is there, or with uv.
play="$(dirname "$0")/play.py"
case $0 in
    *' '*) P2P_TABLE_COMMAND="\"$0\"" ;;
    */*) P2P_TABLE_COMMAND=$0 ;;
    *) P2P_TABLE_COMMAND="sh $0" ;;
esac
export P2P_TABLE_COMMAND
system=$(uname)

is_usable() {
    found=$(command -v "$1") || return 1
    # Without the developer tools, macOS has only a stub here, which opens a window.
    if [ "$system" = Darwin ] && [ "$found" = /usr/bin/python3 ]; then return 1; fi
    "$found" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

lacks_venv=
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    is_usable "$python" || continue
    if "$python" -c 'import ensurepip, venv' 2>/dev/null; then exec "$python" "$play" "$@"; fi
    lacks_venv=${lacks_venv:-$python}
done
for uv in uv "$HOME/.local/bin/uv"; do
    if command -v "$uv" >/dev/null; then
        exec "$uv" run --no-project --python '>=3.11' "$play" "$@"
    fi
done

if [ -n "$lacks_venv" ]; then
    echo "p2p-table needs Python's venv module. Install it: sudo apt install $lacks_venv-venv"
elif [ "$system" = Darwin ]; then
    echo "p2p-table needs Python 3.11 or later. Install it from https://www.python.org/downloads/"
else
    echo "p2p-table needs Python 3.11 or later. Install uv, which fetches it: https://docs.astral.sh/uv/"
fi >&2
exit 2
