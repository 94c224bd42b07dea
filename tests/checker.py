"""A second verifier, of what docs/format.md describes, with plain integers for both curves.

It imports nothing of the project. It knows no game's rules, so it is told which cards go into the
first shuffle, and it checks what needs no rules: the chain, signatures, keys, tosses, shuffle
proofs and seeds.
"""

import hmac
from functools import reduce
from hashlib import sha256, sha512
from itertools import count

import msgpack

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
LAMBDA = 0x5363AD4CC05C30E0A5261C028812645A122E22EA20816678DF02967C1B23BD72
Q = 2**255 - 19
D = -121665 * pow(121666, -1, Q) % Q
L = 2**252 + 27742317777372353535851937790883648493


class Refused(Exception):
    pass


def require(holds, what):
    if not holds:
        raise Refused(what)


def frame(label, *fields):
    items = [
        b"p2p-table/1/" + label.encode(),
        *(f.to_bytes(8) if type(f) is int else f for f in fields),
    ]
    return b"".join(len(item).to_bytes(4) + item for item in items)


def H(label, *fields):
    return sha256(frame(label, *fields)).digest()


def uniform(source, bounds):
    words = (int.from_bytes(H("uniform", source, index)) for index in count())
    return [next(w for w in words if w < 2**256 - 2**256 % bound) % bound for bound in bounds]


def short(data):
    return (int.from_bytes(data[:8]) + LAMBDA * int.from_bytes(data[8:16])) % N


def derive(seed, label, *fields):
    return hmac.digest(seed, frame(label, *fields), "sha512")


def scalar(seed, label, *fields):
    return 1 + int.from_bytes(derive(seed, label, *fields)) % (N - 1)


def repeated(operation, neutral, times, point):
    result = neutral
    for bit in f"{times:b}":
        result = operation(result, result)
        result = operation(result, point) if bit == "1" else result
    return result


def add(a, b):
    """On secp256k1. The identity is None."""
    if a is None or b is None:
        return a or b
    if a[0] == b[0] and a[1] != b[1]:
        return None
    rise, run = (3 * a[0] ** 2, 2 * a[1]) if a == b else (b[1] - a[1], b[0] - a[0])
    slope = rise * pow(run, -1, P)
    x = (slope**2 - a[0] - b[0]) % P
    return x, (slope * (a[0] - x) - a[1]) % P


def combination(terms):
    return reduce(add, (repeated(add, None, k % N, point) for k, point in terms), None)


def encode(point):
    return bytes([2 + point[1] % 2]) + point[0].to_bytes(32) if point else bytes(33)


def decode(data):
    x = int.from_bytes(data[1:])
    y = pow(x**3 + 7, (P + 1) // 4, P)
    require(
        len(data) == 33 and data[0] in (2, 3) and x < P and y * y % P == (x**3 + 7) % P, "a point"
    )
    return x, y if y % 2 == data[0] % 2 else P - y


def hashed_point(label, *fields):
    for attempt in count():
        try:
            return decode(b"\2" + H(label, *fields, attempt))
        except Refused:
            continue
    return None


G = decode(bytes.fromhex("0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"))


def edwards_add(a, b):
    e, h = (a[0] * b[1] + a[1] * b[0]) % Q, (a[1] * b[1] + a[0] * b[0]) % Q
    c, z = D * a[3] * b[3] % Q, a[2] * b[2] % Q
    return e * (z - c) % Q, h * (z + c) % Q, (z - c) * (z + c) % Q, e * h % Q


def edwards_point(data):
    sign, y = divmod(int.from_bytes(data, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, Q) % Q
    x = pow(square, (Q + 3) // 8, Q)
    x = x if x * x % Q == square else x * pow(2, (Q - 1) // 4, Q) % Q
    require(x * x % Q == square, "a signature")
    x = x if x % 2 == sign else Q - x
    return x, y, 1, x * y % Q


def check_signature(key, signature, message):
    s, base = int.from_bytes(signature[32:], "little"), edwards_point(b"\x58" + b"\x66" * 31)
    k = int.from_bytes(sha512(signature[:32] + key + message).digest(), "little") % L
    left = repeated(edwards_add, (0, 1, 1, 0), s, base)
    right = edwards_add(
        edwards_point(signature[:32]), repeated(edwards_add, (0, 1, 1, 0), k, edwards_point(key))
    )
    require(
        s < L and all((left[i] * right[2] - right[i] * left[2]) % Q == 0 for i in (0, 1)),
        "a signature",
    )


def check_proof(label, context, equations, proof):
    """An equation is ([(weight, point)], [(index of a witness, base)])."""
    sides = []
    for value, terms in equations:
        sides.append(b"".join((weight % N).to_bytes(32) + encode(point) for weight, point in value))
        sides.append(b"".join(index.to_bytes(4) + encode(base) for index, base in terms))
    c, s = (
        short(proof[:16]),
        [int.from_bytes(proof[at : at + 32]) for at in range(16, len(proof), 32)],
    )
    commitments = b"".join(
        encode(
            combination(
                [(s[i], base) for i, base in terms] + [(c * w, point) for w, point in value]
            )
        )
        for value, terms in equations
    )
    statement = H("statement", label.encode(), *context, *sides)
    require(
        max(s) < N and H("challenge", statement, commitments)[:16] == proof[:16],
        f"a proof: {label}",
    )


def cards_bytes(cards):
    return b"".join(encode(r) + encode(c) for r, c in cards)


def check_shuffle(context, key, inputs, outputs, columns, chain, proof):
    size = len(inputs)
    about = H("inputs", b"shuffle", *context, encode(key), cards_bytes(inputs))
    source = H("weights", about, cards_bytes(outputs), b"".join(map(encode, columns)))
    u = [short(H("weight", source, j)) for j in range(size)]
    generators = [hashed_point("generator", i) for i in range(size)]
    links = [hashed_point("chain start"), *chain]

    def weighted(points, first, bases):
        return list(zip(u, points, strict=True)), [first, *enumerate(bases, 4)]

    rows = add(reduce(add, columns), combination([(-1, reduce(add, generators))]))
    equations = [
        ([(1, rows)], [(0, G)]),
        ([(1, links[-1]), (-reduce(lambda a, b: a * b, u), links[0])], [(1, G)]),
        weighted(columns, (2, G), generators),
        weighted([r for r, _ in inputs], (3, G), [r for r, _ in outputs]),
        weighted([c for _, c in inputs], (3, key), [c for _, c in outputs]),
        *(([(1, links[i + 1])], [(4 + size + i, G), (4 + i, links[i])]) for i in range(size)),
    ]
    check_proof("shuffle", context, equations, proof)
    return about


def shuffled_by(seed, about, key, inputs):
    rest = list(inputs)
    order = [
        rest.pop(at)
        for at in uniform(derive(seed, "permutation", about)[:32], range(len(rest), 0, -1))
    ]
    blinders = [scalar(seed, "blinder", about, i) for i in range(len(order))]
    return [
        (add(r, combination([(b, G)])), add(c, combination([(b, key)])))
        for (r, c), b in zip(order, blinders, strict=True)
    ]


def check(data, deck, indices):
    """For one game with one shuffle, of these cards. Returns the head and each toss's source."""
    require(data[:13] == b"\x89P2PLOG\r\n\x1a\n\0\1", "the magic")
    records, at = [], 13
    while at < len(data):
        start, at = at + 4, at + 4 + int.from_bytes(data[at : at + 4])
        records.append(msgpack.unpackb(data[start:at]))
    (_, charter, signatures), *steps = records
    head = table = H("charter", msgpack.packb(charter))
    keys = [player[1] for player in charter[4]]
    for key, signature in zip(dict.fromkeys(keys), signatures, strict=True):
        check_signature(key, signature, frame("founding", table))

    pile = [(None, hashed_point("card", deck.encode(), index)) for index in indices]
    enrolled, commitments, shuffles, tosses, closed = {}, {}, {}, [], False
    for number, (tag, messages) in enumerate(steps):
        require(tag == "step" and not closed, "a step")
        values = []
        for purpose, seat, *place, body, signature in messages:
            require([purpose, *place] == ["entry", number, head], "the chain")
            check_signature(keys[seat], signature, frame("entry", table, seat, number, head, body))
            context = (table, head, seat)
            match msgpack.unpackb(body):
                case ["enrol", seed_commitment, first_commitment, key, proof]:
                    check_proof("enrol", context, [([(1, decode(key))], [(0, G)])], proof)
                    enrolled[seat], commitments[seat] = (
                        (seed_commitment, decode(key)),
                        first_commitment,
                    )
                case ["reveal", value, following]:
                    require(
                        H("toss commitment", table, seat, len(tosses), value) == commitments[seat],
                        "a toss",
                    )
                    commitments[seat] = following
                    values.append(value)
                case ["shuffle", cards, columns, chain, proof]:
                    joint = reduce(add, (key for _, key in enrolled.values()))
                    outputs = [(decode(r), decode(c)) for r, c in cards]
                    points = [list(map(decode, columns)), list(map(decode, chain))]
                    about = check_shuffle(context, joint, pile, outputs, *points, proof)
                    shuffles[seat], pile = ((about, joint, pile), outputs), outputs
                case ["end", _, closed, seed, _]:
                    opened = (
                        H("seed", table, seat, seed),
                        combination([(scalar(seed, "deck key", table), G)]),
                    )
                    require(opened == enrolled[seat], "a seed")
                    require(shuffled_by(seed, *shuffles[seat][0]) == shuffles[seat][1], "a seed")
        if values:
            require(len(values) == len(keys), "a toss")
            tosses.append(H("toss", table, len(tosses), *values))
        head = H(
            "step", head, *(field for message in messages for field in (message[1], message[4]))
        )
    require(closed and len(shuffles) == len(keys), "the end")
    return head, tosses
