"""Whatever the bytes, the parser gives the one message that they encode, or `MalformedError`."""

import tracemalloc

import msgpack
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from p2p_table.net.frames import Frame
from protocol import recovery, sealed, shuffle, toss
from protocol.evidence import Vote
from protocol.faults import MalformedError
from protocol.group import IDENTITY, G
from protocol.log import Evidence, Founding, Record, Step
from protocol.wire import LONGEST_ARRAY, LONGEST_BYTES, pack, unpack
from tests.protocol.seats import ANA, BEN, DECK
from tests.protocol.signers import CHARTER, signed

HAND, AUTHOR = ANA.seal(DECK[:2]), (ANA.context, ANA.seed)
MESSAGES = [
    sealed.enrol(*AUTHOR, bytes(32)),
    sealed.unlock(*AUTHOR, HAND),
    sealed.pass_on(*AUTHOR, HAND, BEN.key),
    sealed.deny(*AUTHOR, HAND, DECK[2:3]),
    shuffle.shuffle(*AUTHOR, ANA.key, HAND),
    recovery.scale(*AUTHOR, HAND),
    toss.reveal(*AUTHOR, 0),
    Founding(CHARTER, (bytes(64),) * 2),
    Step((signed(), signed(seat=1))),
    Vote((1, 2), 0, True, False, (Evidence((signed(),)),)),
]
messages = st.sampled_from(MESSAGES)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats()
    | st.text(max_size=20)
    | st.binary(max_size=40)
    | st.builds(msgpack.ExtType, st.integers(0, 127), st.binary(max_size=4))
    | st.builds(msgpack.Timestamp, st.integers(0, 2**33)),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def reads(data, schema):
    """Whether the bytes are a message; if so, they must be its one encoding."""
    try:
        message = unpack(data, schema)
    except MalformedError:
        return False
    assert pack(message) == data
    return True


@pytest.mark.parametrize("message", MESSAGES, ids=lambda message: type(message).__name__)
def test_a_message_is_read_back_whole_and_as_nothing_else(message):
    data, schema = pack(message), type(message)
    assert unpack(data, schema) == message
    assert not any(reads(data[:end], schema) for end in range(len(data)))
    assert not reads(data + b"\0", schema)
    assert [other for other in MESSAGES if reads(data, type(other))] == [message]


@settings(max_examples=200)
@given(st.binary(max_size=60) | values.map(msgpack.packb))
def test_noise_is_no_record(data):
    assert not reads(data, Record)


@settings(max_examples=500)
@given(messages, st.data())
def test_a_spliced_message_is_refused_or_is_another_message(message, data):
    original = pack(message)
    at, cut = data.draw(st.integers(0, len(original))), data.draw(st.integers(0, 2))
    spliced = original[:at] + data.draw(st.binary(max_size=3)) + original[at + cut :]
    if reads(spliced, type(message)):
        assert (unpack(spliced, type(message)) == message) == (spliced == original)


@settings(max_examples=500)
@given(messages, values, st.data())
def test_any_field_may_hold_any_value_and_is_read_only_if_its_type_is_right(message, value, data):
    plain = within = msgpack.unpackb(pack(message))
    at = data.draw(st.integers(0, len(within) - 1))
    while isinstance(within[at], list) and within[at] and data.draw(st.integers(0, 3)):
        within = within[at]
        at = data.draw(st.integers(0, len(within) - 1))
    old, within[at] = within[at], value
    assert not reads(msgpack.packb(plain), type(message)) or type(value) is type(old)


def ballot(array=b"\x95", seats=b"\x91\x01", attempt=b"\x00", yes=b"\xc3", more=b""):
    return array + seats + attempt + yes + b"\xc2\x90" + more


@pytest.mark.parametrize(
    "data",
    [
        ballot(array=b"\xdc\x00\x05"),
        ballot(array=b"\x96", more=b"\xc0"),
        ballot(attempt=b"\xcc\x00"),
        ballot(attempt=b"\xd0\x00"),
        ballot(attempt=b"\xca\x00\x00\x00\x00"),
        ballot(attempt=b"\xc2"),
        ballot(yes=b"\x01"),
        ballot(seats=b"\xc4\x01\x01"),
    ],
)
def test_a_second_way_to_write_the_same_thing_is_refused(data):
    assert reads(ballot(), Vote) and not reads(data, Vote)


@pytest.mark.parametrize(
    "point",
    [
        bytes(IDENTITY),
        b"\x02" + (5).to_bytes(32),
        bytes(G)[:32],
        bytes(G).hex(),
        list(bytes(G)),
        None,
    ],
)
def test_the_identity_and_whatever_is_not_on_the_curve_are_refused(point):
    assert reads(msgpack.packb(["unlock", [bytes(G)], b""]), sealed.Unlocking)
    assert not reads(msgpack.packb(["unlock", [bytes(G), point], b""]), sealed.Unlocking)


def test_sizes_are_capped():
    for shares, proof in ((LONGEST_ARRAY, 0), (0, LONGEST_BYTES)):
        assert reads(pack(sealed.Unlocking((G,) * shares, bytes(proof))), sealed.Unlocking)
        over = sealed.Unlocking((G,) * (shares + 1), bytes(proof + 1))
        assert not reads(pack(over), sealed.Unlocking)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"\x91" * 100_000, id="deep nesting"),
        pytest.param(b"\x91" * 500 + b"\x00", id="nesting that ends"),
        pytest.param(b"\xdd\xff\xff\xff\xff", id="four billion items"),
        pytest.param(b"\xc6\xff\xff\xff\xff", id="four billion bytes"),
        pytest.param(b"\x81\x90\x00", id="a list as a key"),
        pytest.param(b"\x91\xa2\xff\xfe", id="not UTF-8"),
        pytest.param(b"\xc7\x00\x01", id="an empty extension"),
        pytest.param(b"\xc7\x00\xff", id="an empty timestamp"),
        pytest.param(b"\xc1", id="the unused byte"),
    ],
)
def test_bytes_that_strain_a_parser_are_refused(data):
    assert not reads(data, Record)


def wide(item, count=LONGEST_ARRAY):
    return b"\xdc" + count.to_bytes(2) + item * count


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"\x92" + wide(wide(b"\x90"), 1016) * 2, id="two million empty arrays"),
        pytest.param(b"\x92\xa4step" + wide(wide(b"\xe0")), id="a million numbers in a step"),
        pytest.param(wide(b"\xe0")[:-1] * 1000 + b"\x00", id="wide and deep"),
        pytest.param(b"\x95\xa6status\x00\x90\xdd\x0f\xff\xff\xff", id="a length that is a lie"),
    ],
)
def test_a_frame_costs_little_memory_to_refuse(data):
    assert not reads(b"\x90", Frame)
    tracemalloc.start()
    try:
        assert not reads(data, Frame)
        assert tracemalloc.get_traced_memory()[1] < 256 * 1024
    finally:
        tracemalloc.stop()


def test_every_array_in_a_frame_has_a_longest_length():
    """Without one, a long array is built before the general limit refuses it."""

    def arrays(kind):
        if isinstance(kind, msgspec.inspect.CollectionType):
            yield kind
        inner = [field.type for field in getattr(kind, "fields", ())]
        inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        for each in filter(None, [*inner, getattr(kind, "item_type", None)]):
            yield from arrays(each)

    lengths = [array.max_length for array in arrays(msgspec.inspect.type_info(Frame))]
    assert lengths and None not in lengths


def test_the_limits_hold_where_the_schema_sets_none():
    assert reads(pack([[0] * LONGEST_ARRAY]), list[list[int]])
    assert not reads(pack([[0] * (LONGEST_ARRAY + 1)]), list[list[int]])
    assert not reads(pack("x" * 2049), str) and not reads(pack({"a": 1}), dict[str, int])
