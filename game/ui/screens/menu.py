"""A menu: one item at a time, with its name, icon and value, over a coloured dot for each item."""

from __future__ import annotations

from game.display.cards import cards_on
from game.row import Refused
from game.ui.actions import BACK, CHOOSE, CLEAR, MENU, NEXT, PICK, PLACE, PREVIOUS, Action
from game.ui.screen import Screen
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.display.layout import Layout
    from game.ui.screen import Host
    from game.ui.words import Saying

_COLOUR_BUTTONS = 8
_GLANCE_MS = 540
_TOLD_AT_ONCE = ("go", "next", "clues", "buttons")  # the terms of a game, and the pages of help


class Item:
    """Its words are in the words file, and its icon in icons.txt, under its `id`.

    `value` gives a text, True or False for on or off, or the place of one among the item's words.
    `about` gives what is said of it, if that is not its help.
    """

    def __init__(
        self,
        id: str,
        choose: Callable[[], object],
        value: Callable[[], int | str] = str,
        about: Callable[[], list[Saying]] = list,
    ) -> None:
        self.id = id
        self.choose = choose
        self.value = value
        self.about = about


class Menu(Screen):
    rest_ms = 450

    def __init__(self, host: Host, topic: str, items: Sequence[Item], index: int = 0) -> None:
        super().__init__(host)
        self._topic = topic
        self.items = items
        self.index = index

    @property
    def topic(self) -> str:
        return self._topic

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def marked(self) -> range:
        """The items that a colour reaches: in a long menu the eight nearest, so that no colour is twice."""
        count = len(self.items)
        first = max(0, min(self.index - _COLOUR_BUTTONS // 2 + 1, count - _COLOUR_BUTTONS))
        return range(first, min(count, first + _COLOUR_BUTTONS))

    def name(self, item: Item) -> Saying:
        return say("%s.%s" % (self._topic, item.id))

    def value(self, item: Item) -> Saying | str:
        value = item.value()
        if isinstance(value, bool):
            return say("menu.on" if value else "menu.off")
        return value if isinstance(value, str) else say("%s.%s.%d" % (self._topic, item.id, value))

    def choices(self) -> list[tuple[str, Saying, object]]:
        return [(item.id, self.name(item), self.value(item)) for item in self.items]

    def _about(self) -> list[Saying]:
        return self.item.about() or [say(self.name(self.item).id + ".help")]

    def act(self, action: Action) -> None:
        kind = action.kind
        count = len(self.items)
        self.host.prompts.followed("steps")
        if kind in (NEXT, PREVIOUS, CLEAR):
            self.index = (self.index + (1 if kind == NEXT else -1)) % count
        elif kind == PLACE and action.colour <= count:
            first = self.marked()[0]
            self.index = first + (action.colour - 1 - first) % _COLOUR_BUTTONS
            self.host.prompts.done("jump", 2)
        elif kind == PICK:
            self.index = action.at
        elif kind == CHOOSE:
            self.host.happened = "changed"
            self.host.prompts.done("steps")
            self.item.choose()
        elif kind == BACK:
            self.host.close()
        else:
            raise Refused("menu")

    def news(self) -> list[Saying]:
        if self.host.happened:
            return [] if self.host.happened == "changed" else [say(self._topic + "." + self.host.happened)]
        name = [self.name(self.item)]
        return name + self._about() if self.item.id in _TOLD_AT_ONCE else name

    def glance_ms(self) -> int:
        return _GLANCE_MS

    def advice(self) -> list[Saying]:
        steps = [say(id, skill="steps") for id in ("menu.next", "menu.choose", "menu.leave")]
        jump = [say("menu.jump", skill="jump")] if len(self.items) > 2 else []
        action = self.host.action
        if self.item.id in _TOLD_AT_ONCE or (action and action.kind == MENU):
            return steps + jump + self._about()
        return self._about() + steps + jump + [self.name(self.item)]

    def draw(self, layout: Layout) -> None:
        item, text = self.item, self.host.text
        cards = cards_on(layout)
        cards.card(text(self.name(item)), item.id, text(self.value(item)), item.value() is False)
        cards.dots(self.index, len(self.items), self.marked())


class _Question(Menu):
    def advice(self) -> list[Saying]:
        """Its help names the buttons already."""
        return self._about() + [self.name(self.item)]


def ask(host: Host, topic: str, then: Callable[[], object]) -> None:
    """Opens on NO, so that a double CHECK destroys nothing."""

    def agree() -> None:
        host.close()
        then()

    host.open(_Question(host, topic, (Item("no", host.close, int), Item("yes", agree, int))))
