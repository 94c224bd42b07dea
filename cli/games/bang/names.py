"""What cards and characters are called, and what they do in a few words."""

from typing import NamedTuple

from cli.catalogue import N_, Catalogue
from cli.games.bang.wording import CARDS, CHARACTERS
from cli.games.screen import Scene
from cli.games.west import casting
from cli.lines import glyph
from p2p_table.engine import Options
from p2p_table.games.bang import characters
from p2p_table.games.bang.cards import RANKS, RECORDS, Face, Kind, Suit
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.state import Bang


class _Punctuating(Catalogue):
    """Some cards end in "!", which also ends the sentence."""

    def __call__(self, message: str, /, **fields: object) -> str:
        return super().__call__(message, **fields).replace("!.", "!")


_ = _Punctuating("bang")


class SuitWords(NamedTuple):
    """How a suit is drawn, with and without Unicode; and how it is said and typed."""

    symbol: str
    letter: str
    name: str
    typed: str


SUITS = {
    Suit.SPADES: SuitWords("♠", "s", N_("suit|spades"), N_("command|spades")),
    Suit.HEARTS: SuitWords("♥", "h", N_("suit|hearts"), N_("command|hearts")),
    Suit.DIAMONDS: SuitWords("♦", "d", N_("suit|diamonds"), N_("command|diamonds")),
    Suit.CLUBS: SuitWords("♣", "c", N_("suit|clubs"), N_("command|clubs")),
}


def kind_name(kind: Kind) -> str:
    return _plain(_(CARDS[kind].name))


def short_name(kind: Kind) -> str:
    """For a narrow card: no word of it is over 8 cells."""
    return _(CARDS[kind].short or CARDS[kind].name)


def tag(kind: Kind, options: Options) -> str:
    return _as_played(kind, "tag", options)


def gist(kind: Kind, options: Options) -> str:
    return _as_played(kind, "gist", options)


def effect(kind: Kind, options: Options) -> str:
    return _as_played(kind, "effect", options)


def picture(kind: Kind) -> tuple[str, ...]:
    return tuple(CARDS[kind].art.split())


def outcome(checked: Kind, matched: bool) -> str:
    """Of a check, by whether it turned up the card looked for."""
    words = CARDS[checked].check
    assert words is not None
    return _(words.matched if matched else words.unmatched)


def fuse_left(rounds: int) -> str:
    return _.plural(
        "The fuse burns for {count} more round.", "The fuse burns for {count} more rounds.", rounds
    )


def pips(face: Face) -> str:
    """`10♥`."""
    return RANKS[face.rank] + glyph(SUITS[face.suit].symbol, SUITS[face.suit].letter)


def suit_name(suit: Suit) -> str:
    return _(SUITS[suit].name)


def in_force(game: Bang) -> str:
    """The event in force and what it does, if there is one."""
    if game.event is None:
        return ""
    does = effect(game.event, game.options)
    return _("{event} is in force: {effect}", event=kind_name(game.event), effect=does)


def character_name(character: Character | None) -> str:
    return _plain(_(CHARACTERS[character].name)) if character else ""


def motto(character: Character) -> str:
    return _(CHARACTERS[character].motto)


def portrait(character: Character) -> tuple[str, ...]:
    return tuple(CHARACTERS[character].art.split())


def power(character: Character, options: Options) -> str:
    words = CHARACTERS[character]
    return _(next((text for rule, text in words.under.items() if rule in options), words.power))


def candidates(scene: Scene[Bang]) -> list[casting.Candidate]:
    """The viewer's two characters, while one is being picked."""

    def describe(who: Character) -> casting.Candidate:
        life, names = characters.CHARACTERS[who].life, _.everywhere(CHARACTERS[who].name)
        life += scene.view.seat == scene.state.roles.sheriff
        return casting.Candidate(
            who, character_name(who), life, power(who, scene.state.options), names, portrait(who)
        )

    return casting.candidates(scene, describe)


def _as_played(kind: Kind, part: str, options: Options) -> str:
    words = CARDS[kind]
    changed = (
        texts[part] for rule, texts in words.under.items() if rule in options and part in texts
    )
    return _(next(changed, getattr(words, part)), range=RECORDS[kind].range)


def _plain(name: str) -> str:
    return glyph(name, name.replace("é", "e"))
