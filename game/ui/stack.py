"""Scenes, and the stack that holds them. Only the top one is played; it may let those below show through."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from game.audio.speaker import Sound, Tune
from game.controls.notices import Captured
from game.controls.prompts import Prompt
from game.drawing.canvas import Canvas
from game.table.intents import Intent, Nav, Play, Source
from game.text.messages import Message


class Prompter(Protocol):
    def __call__(self, meaning: Play | Nav, source: Source | None = None) -> Prompt | None: ...


class Scene:
    #: As written in the event file.
    name: str
    see_through = False
    tune: Tune | None = Tune.TITLE
    #: Letters go to a text field.
    typing = False
    #: Nothing moves in it by itself, so it is seldom drawn while nobody presses anything.
    still = False
    #: Notices go to the foot of the screen, clear of a card.
    notices_low = False
    #: Seconds spent on top of the stack.
    age = 0.0
    stack: Stack

    def shown(self) -> None:
        """It has just been drawn on top, for the first time or again."""

    def handle(self, intent: Intent) -> None:
        pass

    def captured(self, press: Captured) -> None:
        """The raw press that it asked the controls for."""

    def advance(self) -> None:
        """A phone's one button. It has no focus to move, so it always means the way forward."""

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_card_window(self, canvas: Canvas) -> bool:
        """Draw what the second screen shows, and return True, if this scene has something for it."""
        return False

    def left(self) -> None:
        """It is off the stack."""


class Stack:
    """It also lends its scenes the three things that all of them need: sound, notices and button prompts."""

    def __init__(
        self, play: Callable[[Sound], None], notify: Callable[[Message], None], prompt: Prompter
    ) -> None:
        self.play, self.notify, self.prompt = play, notify, prompt
        self.scenes: list[Scene] = []
        #: In the attract mode nobody holds a pad, so scenes leave out their menus and prompts.
        self.unattended = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def tune(self) -> Tune | None:
        """The bottom scene's: a menu opened over a turn stays as silent as the turn."""
        return self.scenes[0].tune

    def push(self, scene: Scene) -> None:
        scene.stack = self
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().left()

    def pop_to(self, scene: Scene) -> None:
        while self.top is not scene:
            self.pop()

    def reset(self, scene: Scene) -> None:
        while self.scenes:
            self.pop()
        self.push(scene)

    def update(self, seconds: float) -> None:
        self.top.age += seconds
        self.top.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.see_through)
        for scene in self.scenes[lowest:]:
            scene.draw(canvas)
