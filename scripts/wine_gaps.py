"""Fills Wine 8's gaps. The Wine test installs this as `sitecustomize`; it is never in the zip.

Each gap shows without p2p-table, and nothing of p2p-table's is changed.
"""

import socket
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


def _mend_trio(module: Any) -> None:
    """Wine has no SIO_BSP_HANDLE_SELECT."""
    real = module._get_underlying_socket
    module._get_underlying_socket = lambda sock, **_: real(sock)


MENDS: dict[str, Callable[[Any], None]] = {
    "trio._core._io_windows": _mend_trio,
    # Wine's console accepts the modes for escape sequences, and then ignores them.
    "prompt_toolkit.output.windows10": lambda module: vars(module).update(
        is_win_vt100_enabled=lambda: False
    ),
    "prompt_toolkit.input.win32": lambda module: vars(module).update(
        _is_win_vt100_input_enabled=lambda: False
    ),
}


class MendingFinder:
    """Applies a module's mend as soon as it has been imported."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in MENDS:
            return None
        spec: Any = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_mend(module: object) -> None:
            execute(module)
            MENDS[name](module)

        spec.loader.exec_module = execute_and_mend
        return spec  # type: ignore[no-any-return]


def _bind(sock: socket.socket, address: Any, real: Any = socket.socket.bind) -> None:
    """Windows gives broadcasts to a socket that is bound to the loopback, and Wine does not.

    The test's namespace has no other interface, so binding to all of them means the same.
    """
    is_listener = sock.type == socket.SOCK_DGRAM and address[0] == "127.0.0.1" and address[1]
    real(sock, ("0.0.0.0", address[1]) if is_listener else address)


if sys.platform == "win32":
    import _winapi

    vars(_winapi).pop("CopyFile2", None)  # Wine does not implement it.
    socket.socket.bind = _bind  # type: ignore[method-assign, assignment]
    sys.meta_path.insert(0, MendingFinder())
