"""The host's script in one language: `lines/<language>.toml`, with its templates filled in."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LINES = Path(__file__).with_name("lines")
LANGUAGES = ("fr", "en")
#: The share of a line's sounds that may come back wrong from Whisper.
TOLERANCE = 0.1


@dataclass(frozen=True)
class Script:
    language: str
    voice: str
    accent: str
    speed: float
    respell: dict[str, str]
    #: The wordings of each cue: a topic, then its pawn or score if it has one, as in `up/cat`.
    cues: dict[str, list[str]]
    #: The teams' names and the scores, which must be heard exactly.
    facts: list[str]

    @classmethod
    def read(cls, language: str) -> "Script":
        file = tomllib.loads((LINES / f"{language}.toml").read_text(encoding="utf-8"))
        cues: dict[str, list[str]] = {}
        for topic, lines in file["lines"].items():
            for line in lines:
                for cue, text in _filled(topic, line, file["teams"], file["scores"]["words"]):
                    sentence = text[0].upper() + text[1:]
                    sentence = file["reword"].get(sentence, sentence)
                    cues.setdefault(cue, []).append(re.sub(r" ([!?:;])", "\u00a0\\1", sentence))
        facts = [*file["teams"].values(), *file["scores"]["words"]]
        return cls(language, file["voice"], file["accent"], file["speed"], file["respell"], cues, facts)

    @property
    def texts(self) -> list[str]:
        return [text for texts in self.cues.values() for text in texts]

    def respelled(self, text: str) -> str:
        text = text.replace("’", "'").replace("\u00a0", "")
        for word, spelling in self.respell.items():
            text = re.sub(rf"\b{word}\b", spelling, text, flags=re.IGNORECASE)
        return text


def _filled(topic: str, line: str, teams: dict[str, str], scores: list[str]) -> Iterator[tuple[str, str]]:
    if "{team}" in line:
        yield from ((f"{topic}/{pawn}", line.format(team=name)) for pawn, name in teams.items())
    elif "{words}" in line:
        yield from ((f"{topic}/{score}", line.format(words=words)) for score, words in enumerate(scores, 1))
    else:
        yield topic, line
