"""The awards of a match: kind ones only, each earned, and each for somebody else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from game.rules.match import Match
from game.rules.turn import Pile, Turn

MAX_AWARDS = 8
#: A longer word would not fit on an award.
_LONGEST_QUOTE = 28


class Feat(Enum):
    BEST_TURN = auto()
    MOST_WORDS = auto()
    STREAK = auto()
    LONE_GUESSER = auto()
    HARD_CARDS = auto()
    PROGRESS = auto()
    NO_FOUL = auto()
    NO_PASS = auto()
    LISTENER = auto()
    LAST_WORD = auto()
    FIRST_WORD = auto()
    #: The last two are no contests, so that no team goes without.
    FINE_WORD = auto()
    GOOD_SPORT = auto()


class Person(NamedTuple):
    team: int
    #: None stands for a whole team that named nobody.
    name: str | None


@dataclass(frozen=True, slots=True)
class Award:
    feat: Feat
    person: Person
    #: A count, a word that was found, or nothing.
    figure: int | str | None


def awards(match: Match) -> list[Award]:
    """At least one for every team. A tie earns nothing, and no person or figure comes twice."""
    turns = _turns_by_describer(match)
    earned = [*_contests(match, turns), *_landmarks(match), *_fine_words(turns)]
    given: list[Award] = []

    def is_new(award: Award) -> bool:
        return all(award.person != other.person and award.figure != other.figure for other in given)

    for team in range(len(match.teams)):
        own = (award for award in earned if award.person.team == team and is_new(award))
        given.append(next(own, Award(Feat.GOOD_SPORT, Person(team, None), None)))
    for award in earned:
        if len(given) < MAX_AWARDS and is_new(award):
            given.append(award)
    return sorted(given, key=lambda award: award.feat.value)


def _turns_by_describer(match: Match) -> dict[Person, list[Turn]]:
    turns = defaultdict(list)
    for scored in match.scored:
        turns[Person(scored.turn.team, scored.turn.describer_name)].append(scored.turn)
    return turns


def _contests(match: Match, turns: dict[Person, list[Turn]]) -> Iterator[Award]:
    scores = {
        feat: {person: measure(own) for person, own in turns.items()} for feat, measure in _MEASURES.items()
    }
    scores |= {Feat.LONE_GUESSER: _guessed_alone(match), Feat.LISTENER: _heard(match)}
    for feat in sorted(scores, key=lambda feat: feat.value):
        best = max(scores[feat].values(), default=0)
        leaders = [person for person, score in scores[feat].items() if score == best]
        if best >= 2 and len(leaders) == 1:
            yield Award(feat, leaders[0], best)


def _words(turns: Sequence[Turn]) -> int:
    return sum(turn.found for turn in turns)


def _words_without(pile: Pile) -> Callable[[Sequence[Turn]], int]:
    return lambda turns: 0 if any(turn.count(pile) for turn in turns) else _words(turns)


def _streak(turns: Sequence[Turn]) -> int:
    runs = (run for turn in turns for run in groupby(filing.pile for filing in turn.filings))
    return max((len(list(run)) for pile, run in runs if pile is Pile.FOUND), default=0)


def _hard_cards(turns: Sequence[Turn]) -> int:
    return sum(f.pile is Pile.FOUND and f.entry.level == "hard" for turn in turns for f in turn.filings)


def _progress(turns: Sequence[Turn]) -> int:
    """The biggest step up from one turn to the next, unless more sand explains it."""
    return max((b.found - a.found for a, b in pairwise(turns) if b.seconds <= a.seconds), default=0)


_MEASURES: dict[Feat, Callable[[Sequence[Turn]], int]] = {
    Feat.BEST_TURN: lambda turns: max(turn.found for turn in turns),
    Feat.MOST_WORDS: _words,
    Feat.STREAK: _streak,
    Feat.HARD_CARDS: _hard_cards,
    Feat.PROGRESS: _progress,
    Feat.NO_FOUL: _words_without(Pile.BUZZED),
    Feat.NO_PASS: _words_without(Pile.PASSED),
}


def _guessed_alone(match: Match) -> dict[Person, int]:
    words: dict[Person, int] = defaultdict(int)
    for turn in (scored.turn for scored in match.scored):
        if turn.guesser:
            words[Person(turn.team, turn.guesser)] += turn.found
    return words


def _heard(match: Match) -> dict[Person, int]:
    """Those who never describe have had a part in every word of their team."""
    return {
        Person(number, player.name): _words([each.turn for each in match.scored if each.turn.team == number])
        for number, team in enumerate(match.teams)
        for player in team.players
        if team.describer and not player.describes
    }


def _found(turn: Turn) -> list[str]:
    return [filing.entry.word for filing in turn.filings if filing.pile is Pile.FOUND]


def _landmarks(match: Match) -> Iterator[Award]:
    """The last word found in the match, and the first."""
    turns = [scored.turn for scored in match.scored if scored.turn.found]
    for feat, end in ((Feat.LAST_WORD, -1), (Feat.FIRST_WORD, 0)):
        if turns and len(word := _found(turns[end])[end]) <= _LONGEST_QUOTE:
            yield Award(feat, Person(turns[end].team, turns[end].describer_name), word)


def _fine_words(turns: dict[Person, list[Turn]]) -> Iterator[Award]:
    """The words that each describer got across, longest first."""
    for person, own in turns.items():
        words = [word for turn in own for word in _found(turn) if len(word) <= _LONGEST_QUOTE]
        yield from (Award(Feat.FINE_WORD, person, word) for word in sorted(words, key=len, reverse=True))
