"""Scenes, and the stack that holds them. Only the top one is played; it may let those below show through."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.audio.host.host import Host
from game.audio.speaker import Sound, Tune
from game.controls.commands import Captured
from game.controls.controls import Controls
from game.controls.prompts import Prompt
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.preloader import Preloader
from game.table.events import Event
from game.table.intents import Intent, Nav, Play, Source
from game.text.messages import Message
from game.ui.routes import Destination
from game.ui.toasts import Toasts


class Scene:
    #: As written in the event file.
    name: str
    see_through = False
    tune: Tune | None = Tune.TITLE
    #: Letters go to a text field.
    typing = False
    #: Nothing moves in it by itself, so it is seldom drawn while nobody presses anything.
    still = False
    #: Notices go to the top of this area or, to keep clear of a card, to its foot.
    notices_area = theme.SAFE
    notices_low = False
    #: Where the host’s face and subtitle may go. With None they are not drawn.
    host_box: Rect | None = None
    #: It follows a turn, so a buzzer confirms in it only after a rest.
    ignores_hammering = False
    #: It can open in mid-turn, so it ignores buzzers for this many seconds.
    buzzer_guard = 0.0
    #: When this changes, so does most of the picture, which is then prepared like a new scene’s.
    arrangement: object = None
    #: Seconds spent on top of the stack.
    age = 0.0
    stack: Stack

    @property
    def revealing(self) -> bool:
        """Whether a turn's cards are still being turned over: the host keeps its score back."""
        return False

    def link(self, destination: Destination) -> Callable[[], None]:
        """What a button does to go there."""
        return partial(self.stack.go, destination)

    def shown(self) -> None:
        """It has just been drawn on top, for the first time or again."""

    def handle(self, intent: Intent) -> None:
        pass

    def captured(self, press: Captured) -> None:
        """The raw press that it asked the controls for."""

    def advance(self) -> None:
        """A phone has asked for the way forward."""

    def on_event(self, event: Event) -> None:
        """Something happened at the table while this scene was at the bottom of the stack."""

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_card_window(self, canvas: Canvas) -> bool:
        """Draw what the second screen shows, and return True, if this scene has something for it."""
        return False

    def closed(self) -> None:
        """It is off the stack."""


class Stack:
    """It also lends its scenes what all need: sound, the host, notices, button prompts and navigation."""

    #: Set by the application's navigation, which alone knows what each destination opens.
    go: Callable[[Destination], None]

    def __init__(self, canvas: Canvas, host: Host, toasts: Toasts, controls: Controls) -> None:
        self.canvas, self.toasts, self.controls = canvas, toasts, controls
        self.host, self.speaker = host, host.speaker
        self.scenes: list[Scene] = []
        #: For what the bottom scene will soon show.
        self.preloader = Preloader()
        #: In the attract mode nobody holds a pad, so scenes leave out their menus and prompts.
        self.unattended = False
        #: False while the disk refuses the match.
        self.is_saving = True

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def tune(self) -> Tune | None:
        """The bottom scene's: a menu opened over a turn stays as silent as the turn."""
        return self.scenes[0].tune

    def play(self, sound: Sound) -> None:
        self.speaker.play(sound)

    def notify(self, message: Message) -> None:
        self.toasts.add(message)

    def prompt(self, meaning: Play | Nav, source: Source | None = None) -> Prompt | None:
        return self.controls.prompt(meaning, source)

    def push(self, scene: Scene) -> None:
        scene.stack = self
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().closed()

    def pop_to(self, scene: Scene) -> None:
        while self.top is not scene:
            self.pop()

    def reset(self, scene: Scene) -> None:
        while self.scenes:
            self.pop()
        self.preloader.clear()
        self.push(scene)

    def update(self, seconds: float) -> None:
        self.top.age += seconds
        self.top.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.see_through)
        for scene in self.scenes[lowest:]:
            scene.draw(canvas)
