"""Every slash command is declared here, once. A screen that has one says what it does there."""

from collections.abc import Awaitable, Callable
from enum import Enum
from typing import NamedTuple

from cli.catalogue import N_, _
from cli.drawing.picks import Button, Send
from cli.session.view_model import Entry


class Slash(Enum):
    """A command's word, its line in `/help`, and what it takes, as messages of the catalogue."""

    ABANDON = N_("command|abandon"), N_("give an unfinished game up for good"), N_("[NUMBER]")
    ABORT = N_("command|abort"), N_("give the game up and return to the lobby, if all agree")
    ADJOURN = N_("command|adjourn"), N_("close the game for everyone, to go on another day")
    AGAIN = N_("command|again"), N_("another game, with whoever wants to"), N_("[GAME]")
    ALWAYS = N_("command|always"), N_("repeat your last choice of die in every turn, or stop that")
    ARM = N_("command|arm"), N_("use your role's power at the next chance")
    AWAY = N_("command|away"), N_("let your bot play until you press a key")
    BOARD = N_("command|board"), N_("show the table again")
    BOT = N_("command|bot"), N_("add a bot, or several"), N_("[NUMBER]")
    CONTINUE = N_("command|continue"), N_("go on with the game")
    GUESS = N_("command|guess"), N_("note which role you think someone has"), N_("NAME [ROLE]")
    HAND = N_("command|hand"), N_("your cards and your role")
    HELP = N_("command|help"), N_("what you can type now")
    HIDE = N_("command|hide"), N_("hide or show your hand and role")
    HINT = N_("command|hint"), N_("what the bot would do in your place")
    HOLD = N_("command|hold"), N_("hold the table at the next chance for a power, or let it go")
    HOST = N_("command|host"), N_("open a table for friends"), N_("GAME")
    JOIN = N_("command|join"), N_("join a table, by number, name or HOST:PORT"), N_("[TABLE]")
    KICK = N_("command|kick"), N_("remove a player or a bot"), N_("NAME")
    LANG = N_("command|lang"), N_("change the language"), N_("LANGUAGE")
    LEARN = N_("command|learn"), N_("a guided first game"), N_("GAME")
    LEAVE = N_("command|leave"), N_("back to the start screen")
    LEVEL = N_("command|level"), N_("how well the bots play"), N_("[easy/strong]")
    MARKET = N_("command|market"), N_("what can be traded for")
    MOTION = N_("command|motion"), N_("let dice tumble and cards turn, or not"), N_("[on/off]")
    MOUSE = (
        N_("command|mouse"),
        N_("point with the mouse, or leave it to the terminal"),
        N_("[on/off]"),
    )
    NAME = N_("command|name"), N_("change your name"), N_("NAME")
    NEXT = N_("command|next"), N_("on to the next game of the series")
    NO = N_("command|no"), N_("refuse a ballot or a newcomer, or take your own wish back")
    OPTION = N_("command|option"), N_("list the options, or switch one"), N_("[NAME]")
    PACE = N_("command|pace"), N_("seconds that your bots take over a move"), N_("SECONDS")
    PAUSE = N_("command|pause"), N_("stop bots and clocks for everyone")
    PLAY = N_("command|play"), N_("play against bots; a number says how many"), N_("GAME")
    PLAYER = N_("command|player"), N_("all about one player"), N_("NAME")
    QUIT = N_("command|quit"), N_("close the program")
    READY = N_("command|ready"), N_("say that the game can begin")
    RECAP = N_("command|recap"), N_("what has happened since your last turn")
    RECORD = N_("command|record"), N_("games and wins, of everyone or of one player"), N_("[NAME]")
    REPLACE = N_("command|replace"), N_("vote to replace someone who is gone"), N_("NAME")
    REPLAY = N_("command|replay"), N_("see the game again, with open hands"), N_("[TURN]")
    REPORT = N_("command|report"), N_("write a web page on the game, and open it")
    RESULT = N_("command|result"), N_("the result, or the table as it was left")
    RESUME = N_("command|resume"), N_("go back to an unfinished game"), N_("[NUMBER]")
    RULES = N_("command|rules"), N_("how to play, or one card or option"), N_("[NAME]")
    SAVE = N_("command|save"), N_("keep the game for another day")
    SAY = N_("command|say"), N_("chat"), N_("TEXT")
    SEATS = (
        N_("command|seats"),
        N_("seat everyone clockwise as named; alone, draw the seats"),
        N_("[NAMES]"),
    )
    SIT = (
        N_("command|sit"),
        N_("ask for a bot's seat, an empty one, or your own back"),
        N_("[NAME]"),
    )
    SPECTATORS = N_("command|spectators"), N_("let spectators chat, or not"), N_("[on/off]")
    START = N_("command|start"), N_("start the game")
    TIPS = N_("command|tips"), N_("explain things as they first happen, or not"), N_("[on/off]")
    VIEW = N_("command|view"), N_("your view and your moves, as data")
    WAIT = N_("command|wait"), N_("keep a bot's market open, or let it close")
    WATCH = N_("command|watch"), N_("watch a table"), N_("[TABLE]")
    YES = N_("command|yes"), N_("agree to a ballot, or to a newcomer")

    def __init__(self, word: str, about: str, takes: str = "") -> None:
        self.word, self.about, self.takes = word, about, takes

    def typed(self, *arguments: object) -> str:
        """`/join 2`, in the player's language."""
        return " ".join([f"/{_(self.word)}", *map(str, arguments)])

    def button(
        self, label: str, *arguments: object, about: str = "", primary: bool = False
    ) -> Button:
        """One that sends the command."""
        return Button(label, Send(self.typed(*arguments)), about, primary)

    @property
    def form(self) -> str:
        """`/join [TABLE]`."""
        return self.typed(_(self.takes)) if self.takes else self.typed()

    @property
    def spellings(self) -> tuple[str, ...]:
        return _.spellings(self.word)


class SlashCommand(NamedTuple):
    """A slash command on one screen. `run` gets the rest of the line."""

    slash: Slash
    run: Callable[[str], Awaitable[None] | None]
    """If it has to be awaited, later lines wait for it, and keys do not."""
    fits: bool = True
    """One that does not fit the moment is not offered, and needs its slash."""
    about: str = ""
    """Its line in `/help`, where that is not the usual one."""

    @property
    def help(self) -> str:
        return _(self.about or self.slash.about)

    @property
    def entry(self) -> Entry:
        return Entry(self.slash.typed(), self.help)
