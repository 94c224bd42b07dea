"""Text that was written for the eye, made fit for a screen reader."""

import re

from cli.catalogue import N_, _

_WORDS = {
    "♠": N_("suit|spades"),
    "♣": N_("suit|clubs"),
    "♥": N_("suit|hearts"),
    "♦": N_("suit|diamonds"),
    "×": N_("sign|times"),
    "→": N_("sign|to"),
    "|": N_("sign|or"),
    "#": N_("sign|number"),
}
_SIGN = re.compile(f" ?([{''.join(_WORDS)}]) ?")
_ORNAMENT = re.compile("[\u2500-\u25ff☼]+ ?")
"""Box lines, blocks and shapes."""


def in_words(text: str) -> str:
    text = re.sub(r"<([^<>]+)>", r"\1", text).replace(" + ", f" {_('sign|and')} ")
    text = re.sub(r"\[([^][]+)]", lambda part: _("optionally {part}", part=part[1]), text)
    text = _SIGN.sub(lambda sign: f" {_(_WORDS[sign[1]])} ", text)
    text = _ORNAMENT.sub("", text).replace(" · ", ", ")
    return re.sub(" ([,.)])", r"\1", text).replace("( ", "(").rstrip()


def without_columns(text: str) -> str:
    """A row of a grid, with a comma where a gap was."""
    return re.sub(" {2,}", ", ", in_words(text).strip())
