"""The line that is typed or picked, its history and its list of completions."""

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from cli.frontends.screen_state import ScreenState
from cli.session.view_model import Entry
from p2p_table.text import fold


def continues(typed: str, command: str) -> bool:
    """Each typed word begins the command's word in the same place."""
    begun, words = typed.split(), command.split()
    pairs = zip(begun, words, strict=False)
    return len(begun) <= len(words) and all(fold(word).startswith(fold(a)) for a, word in pairs)


def completions(state: ScreenState) -> list[Entry]:
    """The commands and legal moves that go on from the line. None that would show a secret."""
    typed, view_model = state.line, state.view_model
    if view_model.asking is not None:
        return []
    slashed = typed.startswith("/")
    further = [Entry(*each) for each in state.draft.completions]
    if slashed and " " not in typed:
        entries = view_model.commands
    else:
        entries = further or view_model.commands if state.hidden else view_model.menu()
    fitting = [
        entry
        for entry in entries
        if continues(typed, entry.command) and (not slashed or entry.command.startswith("/"))
    ]
    return fitting or further


class CommandLine:
    """Keeps prompt-toolkit's buffer and the screen's state in step."""

    def __init__(self, state: ScreenState) -> None:
        self._state = state
        self._is_writing = False
        self._before_menu = "", False
        self.buffer = Buffer(multiline=False, on_text_changed=lambda buffer: self._edited())

    @property
    def is_recalling(self) -> bool:
        return self.buffer.working_index < len(self.buffer.history.get_strings())

    def write(self, line: str, *, typed: bool = False) -> None:
        """A picked line ends in a space, so that typing can go on from it."""
        text = f"{line.rstrip()} " if line and not typed else line
        self._is_writing = True
        self.buffer.document = Document(text)
        self._is_writing = False
        self._state.line, self._state.is_typed = line, typed and bool(line)

    def clear(self, *, remember: bool = False) -> None:
        self.buffer.reset(append_to_history=remember)
        self._state.line, self._state.is_typed, self._state.menu = "", False, ()

    def paste(self, text: str) -> None:
        self.buffer.insert_text(" ".join(filter(None, text.splitlines())))

    def step_in_menu(self, step: int) -> None:
        """Open the list if need be. One step past either end is the line as it was."""
        state = self._state
        if not state.menu:
            state.menu, state.menu_at = completions(state), None
            self._before_menu = state.line, state.is_typed
        places = [None, *range(len(state.menu))]
        self.choose(places[(places.index(state.menu_at) + step) % len(places)])

    def choose(self, index: int | None) -> None:
        self._state.menu_at = index
        line, typed = self._before_menu if index is None else (self._state.menu[index][0], True)
        self.write(line, typed=typed)

    def _edited(self) -> None:
        """Whatever the keyboard has put in, the line stays one visible line."""
        if self._is_writing:
            return
        text, state = self.buffer.text, self._state
        visible = "".join(" " if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)
        if visible != text:
            self.buffer.text = visible
        state.line, state.is_typed, state.menu = visible, bool(visible), ()
