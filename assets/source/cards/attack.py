"""Matches blind clues with a card's forbidden words, by lemma."""

import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import simplemma

CLUES = 6
BLOCKS_TO_PASS = 3
#: A planted card has lost this many of its first, and so strongest, forbidden words.
PLANTED_LOSS = 2
_WORDS_A_WAY = 4

_WORD = re.compile(r"[^\W_]+")
_LITTLE_WORDS = {
    "fr": {
        "à",
        "au",
        "aux",
        "d",
        "de",
        "des",
        "du",
        "en",
        "et",
        "l",
        "la",
        "le",
        "les",
        "s",
        "se",
        "un",
        "une",
    },
    "en": {"a", "an", "and", "of", "s", "the", "to"},
}


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("œ", "oe"))


class Matcher:
    def __init__(self, language: str, texts: Iterable[str]) -> None:
        """`texts` are all the clues and forbidden words that will be matched."""
        self._little = _LITTLE_WORDS[language]
        self._lemmas: defaultdict[str, set[str]] = defaultdict(set)
        words = {word for text in texts for word in _words(text)}
        for word in words:
            self._lemmas[word] = {word, " ".join(_words(simplemma.lemmatize(word, lang=language)))}
        if language == "fr":
            # simplemma gives one lemma a form, and so misses blanc in blanche and porter in porte.
            command = ["hunspell", "-d", "fr_FR", "-i", "utf-8", "-s"]
            run = subprocess.run(
                command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True
            )
            for word, *stems in filter(None, map(str.split, run.stdout.splitlines())):
                self._lemmas[word].update(stems)

    def blocks(self, forbidden: str, clue: str) -> bool:
        """A forbidden phrase blocks only a clue that has all its words, articles and the like aside."""
        said = {lemma for word in _words(clue) for lemma in self._lemmas[word]}
        needed = [word for word in _words(forbidden) if word not in self._little] or _words(forbidden)
        return bool(needed) and all(not said.isdisjoint(self._lemmas[word]) for word in needed)

    def unblocked(self, forbidden: list[str], clues: list[str]) -> list[str]:
        return [clue for clue in clues if not any(self.blocks(word, clue) for word in forbidden)]

    def passes(self, forbidden: list[str], clues: list[str]) -> bool:
        return len(clues) - len(self.unblocked(forbidden, clues)) >= BLOCKS_TO_PASS

    def ways(self, clues: list[str], is_wanted: Callable[[str], bool]) -> list[list[tuple[str, int]]]:
        """Groups of words that block mostly the same clues, each with how many, the widest first."""
        words = sorted({word for clue in clues for word in _words(clue) if is_wanted(word)})
        blocked = {word: {at for at, clue in enumerate(clues) if self.blocks(word, clue)} for word in words}
        left, found = set(range(len(clues))), []
        while words and len(found) < CLUES:
            words.sort(key=lambda word: -len(blocked[word] & left))
            if len(shut := blocked[words[0]] & left) < 2:
                break
            counts = [(word, len(blocked[word] & shut)) for word in words]
            found.append([each for each in counts if each[1] > len(shut) / 2][:_WORDS_A_WAY])
            left -= shut
        return found

    def strongest_first(self, forbidden: list[str], readers: list[list[str]]) -> list[str]:
        """Each word in turn is the one that blocks most of the clues left, the likeliest weighing more."""
        weights: Counter[str] = Counter()
        for clues in readers:
            weights.update({clue: 2 * CLUES - rank for rank, clue in enumerate(clues)})
        clues = list(weights)

        def strength(word: str) -> tuple[int, int]:
            blocked = [clue for clue in clues if self.blocks(word, clue)]
            return sum(weights[clue] for clue in blocked), len(blocked)

        left, ordered = list(forbidden), []
        while left:
            best = max(left, key=strength)
            left.remove(best)
            ordered.append(best)
            weights -= Counter({clue: weights[clue] for clue in clues if self.blocks(best, clue)})
        return ordered
