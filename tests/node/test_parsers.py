import pytest
from hypothesis import given
from hypothesis import strategies as st

from p2p_table.net.discovery import LONGEST_BEACON, MAGIC, Beacon
from protocol.wire import pack
from tests.node import parsers


@pytest.mark.parametrize("parser", [parsers.frame, parsers.beacon, parsers.log])
@given(data=st.data())
def test_a_parser_reads_a_damaged_sample_exactly_or_refuses_it(parser, data):
    sample = bytearray(data.draw(st.sampled_from(parsers.samples()[parser])))
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(sample)))
        sample[at : at + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=6))
    parser(bytes(sample))


def test_the_largest_beacon_fits_one_datagram():
    largest = Beacon(2**61, bytes(32), 65535, bytes(32), "g" * 32, 2**61, ("🎲" * 16,) * 8, 8, True)
    assert len(MAGIC + pack(largest)) < LONGEST_BEACON
