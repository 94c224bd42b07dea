"""The screen of BANG!."""

from cli.games import west
from cli.games.bang import (
    advice,
    board,
    manual,
    reading,
    reasons,
    slips,
    spelling,
    standings,
    story,
)
from cli.games.screen import Screen

SCREEN = Screen(
    title=manual.title,
    how_to_play=manual.how_to_play,
    topics=manual.topics,
    option_help=manual.option_help,
    lobby_notice=west.lobby_notice,
    board=board.board,
    hand=board.hand,
    question=advice.question,
    commands=advice.commands,
    read=reading.read,
    spell=spelling.spell,
    describe=advice.describe,
    explain=reasons.explain,
    warning=slips.warning,
    narrate=story.narrate,
    openings=story.OPENINGS,
    luck=story.luck,
    is_out=standings.is_out,
    gauge=standings.gauge,
    summary=standings.summary,
)
