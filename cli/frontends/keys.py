"""Which key or mouse button works which control."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from cli.frontends.controls import Controls


def key_bindings(controls: Controls, interrupt: Callable[[], None]) -> KeyBindings:
    """While text is typed, the keys that are not bound here edit it."""
    keys, state = KeyBindings(), controls.state
    is_pointing = Condition(lambda: not state.is_typed and not state.view_model.masked)
    is_empty = Condition(lambda: not state.line)

    def bind(key: str, action: Callable[[], None], when: FilterOrBool = True) -> None:
        keys.add(key, filter=when)(lambda event: action())

    bind("enter", controls.enter)
    bind("escape", controls.escape)
    bind("space", controls.space, is_pointing)
    for back, forth, action, when in (
        ("left", "right", controls.across, is_pointing),
        ("up", "down", controls.down, True),
        ("s-tab", "tab", controls.tab, True),
        ("pageup", "pagedown", controls.page, True),
    ):
        bind(back, partial(action, -1), when)
        bind(forth, partial(action, 1), when)
    for key in ("f1", "f2", "f3", "f4"):
        bind(key, partial(controls.press, key))
    bind("f5", controls.shortcut)
    bind("!", controls.hot_key, is_empty & Condition(lambda: bool(state.view_model.hot_key)))
    bind("c-c", interrupt)
    bind("<sigint>", interrupt)
    bind("c-d", interrupt, is_empty)
    keys.add("<bracketed-paste>")(lambda event: controls.line.paste(event.data))
    return keys


def use_mouse(controls: Controls, event: MouseEvent) -> bool:
    """Returns whether the picture may have changed."""
    cell = event.position.x, event.position.y
    match event.event_type:
        case MouseEventType.MOUSE_MOVE:
            return controls.hover(cell)
        case MouseEventType.MOUSE_DOWN if event.button is not MouseButton.MIDDLE:
            controls.click(cell, right=event.button is MouseButton.RIGHT)
        case MouseEventType.SCROLL_UP:
            controls.wheel(cell, -1)
        case MouseEventType.SCROLL_DOWN:
            controls.wheel(cell, 1)
        case _:
            return False
    return True
