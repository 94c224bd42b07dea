"""The screen of Bohnanza."""

from dataclasses import replace
from functools import partial

from cli.games.bohnanza import (
    board,
    cautions,
    commands,
    guide,
    manual,
    memory,
    messages,
    narration,
    picking,
    refusals,
    spelling,
    standings,
    text_board,
)
from cli.games.screen import Screen

SCREEN = Screen(
    title=manual.title,
    how_to_play=manual.how_to_play,
    topics=manual.topics,
    option_help=manual.option_help,
    lobby_notice=manual.lobby_notice,
    guide=guide.GUIDE,
    board=text_board.board,
    hand=text_board.hand,
    draw=board.draw,
    question=messages.question,
    invitation=messages.invitation,
    commands=commands.usage,
    read=commands.read,
    spell=spelling.spell,
    describe=messages.describe,
    explain=refusals.explain,
    warning=cautions.warning,
    gives_away=cautions.gives_away,
    draft=picking.draft,
    same_move=picking.same_move,
    memory=memory.Memory,
    on_move=memory.on_move,
    automatic=memory.automatic,
    word_reason=messages.word_reason,
    narrate=narration.narrate,
    openings=narration.OPENINGS,
    turn_of=narration.turn_of,
    deeds=narration.deeds,
    luck=narration.luck,
    gauge=standings.gauge,
    summary=standings.summary,
)

OLDER_SCREENS = {1: replace(SCREEN, topics=partial(manual.topics, version=1))}
