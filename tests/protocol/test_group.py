"""The group, against the textbook formulas on plain integers."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from protocol.faults import MalformedError
from protocol.group import (
    IDENTITY,
    LAMBDA,
    ORDER,
    G,
    Point,
    hashed_point,
    short_scalar,
    sums,
    total,
)

PRIME = 2**256 - 2**32 - 977
EDGES = [0, 1, 2, -1, ORDER - 1, ORDER, ORDER + 1, 2**128, 2**256]
scalars = st.sampled_from(EDGES) | st.binary(min_size=32, max_size=32).map(int.from_bytes)
H = hashed_point("test")


def coordinates(point):
    """(x, y) on y^2 = x^3 + 7, or None for the identity."""
    if point == IDENTITY:
        return None
    sign, x = bytes(point)[0], int.from_bytes(bytes(point)[1:])
    y = pow(x**3 + 7, (PRIME + 1) // 4, PRIME)
    assert sign in (2, 3) and y * y % PRIME == (x**3 + 7) % PRIME
    return x, y if y % 2 == sign % 2 else PRIME - y


def add(p, q):
    if p is None or q is None:
        return p or q
    if p[0] == q[0] and p[1] != q[1]:
        return None
    rise, run = (3 * p[0] ** 2, 2 * p[1]) if p == q else (q[1] - p[1], q[0] - p[0])
    slope = rise * pow(run, -1, PRIME)
    x = (slope**2 - p[0] - q[0]) % PRIME
    return x, (slope * (p[0] - x) - p[1]) % PRIME


def multiply(p, scalar):
    result = None
    for bit in f"{scalar:b}":
        result = add(add(result, result), p if bit == "1" else None)
    return result


def test_the_order_is_that_of_the_generator():
    assert multiply(coordinates(G), ORDER) is None


@pytest.mark.parametrize("base", [G, Point.decode(bytes(G)), H, IDENTITY], ids=range(4))
@settings(max_examples=15)
@given(scalars)
@example(0)
@example(1)
@example(-1)
@example(ORDER)
def test_both_multiplications_agree_with_double_and_add(base, scalar):
    assert base.times_secret(scalar) == base.times_public(scalar)
    assert coordinates(base.times_public(scalar)) == multiply(coordinates(base), scalar % ORDER)


@given(scalars, scalars)
@example(5, 5)
@example(5, -5)
def test_addition_agrees_with_the_chord_and_tangent_and_with_adding_scalars(a, b):
    p, q = H.times_public(a), H.times_public(b)
    assert coordinates(p + q) == add(coordinates(p), coordinates(q))
    assert (p + q, p - q, -p) == tuple(map(H.times_public, (a + b, a - b, -a)))
    assert p.times_secret(b) == H.times_public(a * b)


@given(st.lists(st.integers(-3, 3), max_size=8))
@example([2, -2, 3])
def test_a_total_may_pass_through_the_identity_or_end_there(multiples):
    assert total(map(H.times_public, multiples)) == H.times_public(sum(multiples))


@pytest.mark.parametrize("times", [Point.times_public, Point.times_secret])
@pytest.mark.parametrize("lengths", [[], [0, 1, 2], [40, 0, 3, 1, 17]])
def test_sums_keep_their_rows_apart_on_one_core_and_on_two(times, lengths):
    rows = [[(k - row, H.times_public(k)) for k in range(n)] for row, n in enumerate(lengths)]
    multiples = [sum((k - row) * k for k in range(n)) for row, n in enumerate(lengths)]
    assert sums(times, rows) == list(map(H.times_public, multiples))


def test_arithmetic_leaves_its_operands_alone():
    point = H + G
    results = [-point, point + G, point.times_public(3), point.times_secret(3), point - point]
    assert point == H + G and point not in results


@given(scalars.filter(lambda scalar: scalar % ORDER))
def test_a_point_survives_its_encoding_as_an_equal_key(scalar):
    point = H.times_public(scalar)
    assert {point: "found"}[Point.decode(bytes(point))] == "found"
    assert point != -point


@pytest.mark.parametrize(
    "data",
    [
        bytes(IDENTITY),
        b"\x00",
        b"",
        b"\x02" + (5).to_bytes(32),  # 5^3 + 7 is no square.
        b"\x02" + (PRIME + 1).to_bytes(32),  # The point with x = 1, written a second way.
        b"\x04" + bytes(G)[1:],
        b"\x04" + b"".join(part.to_bytes(32) for part in coordinates(G)),
        bytes(G)[:-1],
        bytes(G) + b"\x00",
    ],
)
def test_only_the_compressed_form_of_a_finite_point_is_read(data):
    with pytest.raises(MalformedError):
        Point.decode(data)


def test_hashed_points_are_on_the_curve_and_all_differ():
    points = [hashed_point(label, index) for label in ("a", "b") for index in range(50)]
    assert len(set(map(coordinates, points)) - {None}) == 100


def test_all_128_bits_make_a_short_scalar():
    """Only for a cube root of one does the argument hold that no two are equal."""
    assert (LAMBDA**2 + LAMBDA + 1) % ORDER == 0
    single_bits = [short_scalar((1 << bit).to_bytes(16)) for bit in range(128)]
    assert single_bits == [(base << bit) % ORDER for base in (LAMBDA, 1) for bit in range(64)]
    assert short_scalar(b"\xff" * 16) == sum(single_bits) % ORDER
