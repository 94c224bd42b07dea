"""A network switch that holds every frame back, for kernels without netem. Linux only.

    python3 scripts/slow_switch.py SECONDS PORT ...

Run it inside a namespace. It makes a TAP adapter for each port, and prints a line when they exist.
"""

import os
import select
import struct
import sys
import time
from collections import deque

TUNSETIFF, TAP_WITHOUT_HEADER = 0x400454CA, 0x1002
LONGEST_RUN = 300.0


def open_tap(name: str) -> int:
    if sys.platform != "linux":
        raise OSError("TAP adapters are made this way only on Linux")
    import fcntl

    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH", name.encode(), TAP_WITHOUT_HEADER))
    return tap


def forward(ports: list[int], delay: float) -> None:
    port_of: dict[bytes, int] = {}
    held: deque[tuple[float, int, bytes]] = deque()
    end = time.monotonic() + LONGEST_RUN
    while (now := time.monotonic()) < end:
        while held and held[0][0] <= now:
            _, port, frame = held.popleft()
            os.write(port, frame)
        for source in select.select(ports, [], [], (held[0][0] if held else end) - now)[0]:
            frame = os.read(source, 65536)
            receiver, sender = frame[:6], frame[6:12]
            port_of[sender] = source
            targets = [port_of[receiver]] if receiver in port_of else ports
            due = time.monotonic() + delay
            held.extend((due, port, frame) for port in targets if port != source)


if __name__ == "__main__":
    taps = [open_tap(name) for name in sys.argv[2:]]
    print("The ports exist. A line of input starts the switch.", flush=True)
    input()
    forward(taps, float(sys.argv[1]))
