"""Our decks as files: reading, changing and writing them, with their colours kept equal."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

COLOURS = ("blue", "green", "yellow", "red")
LEVELS = {"e": "easy", "m": "medium", "h": "hard"}
THEMES = (
    *("animals", "nature", "food", "home", "body", "sport"),
    *("people", "places", "culture", "science", "actions", "expressions"),
)
#: These have three forbidden words, and may reuse the words of any other pack.
SIMPLE_KINDS = ("kids", "learners")
SIMPLE_WIDTH = 3

_ARTICLE = re.compile(r"^(?:(?:le|la|les|the) |l')")


@dataclass
class Card:
    word: str
    forbidden: list[str]
    colour: str
    level: str
    theme: str


def key(word: str) -> str:
    return word.strip().casefold().replace("’", "'")


def loose_key(word: str) -> str:
    """Le Roi lion and Roi-lion are one word to a table."""
    return _ARTICLE.sub("", key(word)).replace("-", " ").replace("œ", "oe")


def lines(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text("utf-8").splitlines() if line.strip()]


class Deck:
    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self.path = folder / f"{name}.csv"
        self.language, _, self.kind = name.partition("-")
        self.width = SIMPLE_WIDTH if self.kind in SIMPLE_KINDS else 5
        self.cards: dict[str, Card] = {}
        if self.path.exists():
            for word, *forbidden, colour, level, theme in csv.reader(lines(self.path)[1:]):
                self.cards[key(word)] = Card(word, forbidden, colour, level, theme)

    def taken(self) -> dict[str, str]:
        """The words that this deck may not add, by loose key, each with the deck that has it."""
        decks = [self]
        if self.kind not in SIMPLE_KINDS:
            paths = sorted(self.path.parent.glob(f"{self.language}*.csv"))
            others = (Deck(path.parent, path.stem) for path in paths if path != self.path)
            decks += [deck for deck in others if deck.kind not in SIMPLE_KINDS]
        return {loose_key(card.word): deck.name for deck in decks for card in deck.cards.values()}

    def apply(self, draft: list[str]) -> list[str]:
        """Carries out a draft's lines, and returns those refused, each with the reason."""
        taken, theme, refused = self.taken(), "", []
        for line in draft:
            if line.startswith("#"):
                theme = line.lstrip("# ")
            elif reason := self._remove(line[1:], taken) if line[0] == "-" else self._put(line, theme, taken):
                refused.append(f"{line.partition('|')[0]}: {reason}")
        return refused

    def _remove(self, word: str, taken: dict[str, str]) -> str | None:
        if self.cards.pop(key(word), None) is None:
            return "no such card"
        taken.pop(loose_key(word), None)
        return None

    def _put(self, line: str, theme: str, taken: dict[str, str]) -> str | None:
        word, listed, level, *_ = (
            part.strip()
            for part in f"{line}||".replace("’", "'").replace("*,", ",").replace("*|", "|").split("|")
        )
        forbidden = [part[0].upper() + part[1:] for part in map(str.strip, listed.split(",")) if part]
        card = self.cards.get(key(word))
        if (forbidden or not card) and len(forbidden) != self.width:
            return f"{len(forbidden)} forbidden words, not {self.width}"
        if (level or not card) and level not in LEVELS:
            return "the level must be e, m or h"
        if card:
            card.forbidden = forbidden or card.forbidden
            card.level = LEVELS.get(level, card.level)
        elif loose_key(word) in taken:
            return f"already in {taken[loose_key(word)]}"
        elif theme not in THEMES:
            return f"“{theme}” is not one of {', '.join(THEMES)}"
        else:
            self.cards[key(word)] = Card(word, forbidden, "", LEVELS[level], theme)
            taken[loose_key(word)] = self.name
        return None

    def save(self) -> None:
        self._colour()
        cards = sorted(
            self.cards.values(), key=lambda card: (COLOURS.index(card.colour), THEMES.index(card.theme))
        )
        numbered = [f"forbidden {number + 1}" for number in range(self.width)]
        with self.path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(["word", *numbered, "colour", "level", "theme"])
            writer.writerows([c.word, *c.forbidden, c.colour, c.level, c.theme] for c in cards)

    def _colour(self) -> None:
        """Cards keep their colour while it has room; the others go where their level and theme are rare."""
        room = -(-len(self.cards) // len(COLOURS))
        counts: Counter[tuple[str, str]] = Counter()

        def count(card: Card) -> None:
            counts.update((card.colour, trait) for trait in ("all", card.level, card.theme))

        for card in self.cards.values():
            if card.colour and counts[card.colour, "all"] < room:
                count(card)
            else:
                card.colour = ""
        for card in self.cards.values():
            if not card.colour:
                card.colour = min(
                    (colour for colour in COLOURS if counts[colour, "all"] < room),
                    key=lambda colour: counts[colour, card.level] + counts[colour, card.theme],
                )
                count(card)
