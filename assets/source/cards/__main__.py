"""The steps of the recipe for cards. Run `python -m assets.source.cards COMMAND --help`."""

import argparse
import random
import re
import subprocess
from collections import Counter
from pathlib import Path
from statistics import mean

from assets.source.cards.attack import CLUES, PLANTED_LOSS, Matcher
from assets.source.cards.shelf import SIMPLE_WIDTH, Card, Deck, key, lines, loose_key

HERE = Path(__file__).resolve().parent
COMMON_ZIPF = 3
#: Words as frequent as this are grammar, and would block a clue only by chance.
LITTLE_ZIPF = 6

_UNKNOWN = re.compile(r"“(.+)” is not in the dictionary")
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu)'|'s$", re.IGNORECASE)
_ROW = re.compile(r"\brow \d+: ")


def _read(options: argparse.Namespace) -> list[str]:
    return [line for path in options.files for line in lines(path)]


def _decoys(deck: Deck) -> list[str]:
    return lines(HERE / f"decoys-{deck.language}.txt")


def free(deck: Deck, options: argparse.Namespace) -> None:
    """Name the candidates, one a line or between bars, that this deck or another already has."""
    taken = deck.taken()
    wanted = {loose_key(word): word.strip() for line in _read(options) for word in line.split("|")}
    clashes = [word for loose, word in wanted.items() if loose in taken]
    print(f"{len(wanted) - len(clashes)} are free. Taken: {'|'.join(clashes)}")


def words(deck: Deck, options: argparse.Namespace) -> None:
    """Print a deck's words alone, shuffled and between bars, for a blind reader."""
    found = sorted(card.word for card in deck.cards.values())
    if options.files:
        found = sorted({word.strip() for line in _read(options) for word in line.split("|")})
    if options.without:
        done = {key(line.partition("|")[0]) for path in options.without for line in lines(path)}
        found = [word for word in found if key(word) not in done]
    chance = random.Random(f"{deck.name} {options.seed}")
    chance.shuffle(found)
    part, parts = map(int, options.part.split("/"))
    found = found[: options.sample][part - 1 :: parts]
    if options.decoys:
        found += _decoys(deck)
        chance.shuffle(found)
    print("|".join(found))


def tally(deck: Deck, options: argparse.Namespace) -> None:
    """Sum up ratings, written `word|fun from 1 to 5|y or n`, the last for "does a family know it?"."""
    decoys = set(map(key, _decoys(deck)))
    rows = [[part.strip() for part in line.split("|")] for line in _read(options)]
    real = [row for row in rows if key(row[0]) not in decoys]
    groups = {
        "rated": real,
        "in the deck": [row for row in real if key(row[0]) in deck.cards],
        "decoys": [row for row in rows if key(row[0]) in decoys],
    }
    for title, group in groups.items():
        if group:
            fun, known = mean(int(row[1]) for row in group), mean(row[2] == "y" for row in group)
            print(f"{title}: {len(group)} words, fun {fun:.2f}, known {known:.0%}")
    print("Dull or unknown:", "|".join(word for word, fun, known in real if int(fun) < 3 or known != "y"))


def apply(deck: Deck, options: argparse.Namespace) -> None:
    """Carry out drafts.

    # animals              the theme of the new cards below
    word|a,b,c,d,e|m       add or rewrite a card; its level is e, m or h
    word|a,b,c,d,e         rewrite its forbidden words
    word||e                change its level
    -word                  remove it
    """
    for refusal in deck.apply(_read(options)):
        print("REFUSED", refusal)
    deck.save()
    print(f"{deck.name}: {len(deck.cards)} cards")


def show(deck: Deck, options: argparse.Namespace) -> None:
    """Print the cards as a draft, or with --levels their words by level."""
    cards = deck.cards.values()
    if options.levels:
        for level in sorted({card.level for card in cards}):
            print(f"{level}:", "|".join(card.word for card in cards if card.level == level))
        return
    for theme in sorted({card.theme for card in cards}):
        print("#", theme)
        for card in cards:
            if card.theme == theme:
                print(f"{card.word}|{','.join(card.forbidden)}|{card.level[0]}")


def check(deck: Deck, options: argparse.Namespace) -> None:
    """Print what `deck check` finds, less the accepted spellings, and a children's pack's rare words."""
    command = ["mots-interdits", "deck", "check", str(deck.path), "--lang", "en"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    listed = deck.path.with_name(f"{deck.language}.words")
    accepted = {key(word) for line in lines(listed) for word in line.split()}
    unknown = set()
    for line in (run.stdout + run.stderr).splitlines():
        if found := _UNKNOWN.search(line):
            if accepted.isdisjoint((key(found[1]), key(bare := _ELISION.sub("", found[1])))):
                unknown.add(bare)
        elif not (deck.kind and "more than 2 %" in line):
            print(_ROW.sub("", line))
    if options.accept:
        listed.write_text("".join(f"{word}\n" for word in sorted({*lines(listed), *unknown})), "utf-8")
    print("Accepted:" if options.accept else "Not in the dictionary:", " ".join(sorted(unknown)))
    levels = Counter(card.level for card in deck.cards.values())
    print(f"{len(deck.cards)} cards, {len(deck.cards) % 4} over a multiple of four; {dict(levels)}")
    if deck.kind == "kids":
        _print_rare(deck)


def _print_rare(deck: Deck) -> None:
    from wordfreq import zipf_frequency

    rare = {
        card.word: found
        for card in deck.cards.values()
        if (found := [word for word in card.forbidden if zipf_frequency(word, deck.language) < COMMON_ZIPF])
    }
    print(f"No rare forbidden word on {1 - len(rare) / len(deck.cards):.1%} of the cards")
    print("; ".join(f"{word}: {', '.join(found)}" for word, found in rare.items()))


def _attacked(deck: Deck, options: argparse.Namespace) -> tuple[Matcher, list[tuple[Card, list[str]]]]:
    """A card comes once for each reader who attacked it."""
    found = []
    for line in _read(options):
        word, _, listed = line.partition("|")
        clues = [clue.strip() for clue in listed.split(";") if clue.strip()]
        if len(clues) != CLUES:
            print(f"SKIPPED {word}: {len(clues)} clues")
        elif key(word) in deck.cards:
            found.append((deck.cards[key(word)], clues))
    if not found:
        raise SystemExit("No clues for any card of this deck.")
    texts = [text for card, clues in found for text in (*card.forbidden, *clues)]
    return Matcher(deck.language, texts), found


def _by_card(attacked: list[tuple[Card, list[str]]]) -> list[tuple[Card, list[list[str]]]]:
    found: dict[str, tuple[Card, list[list[str]]]] = {}
    for card, clues in attacked:
        found.setdefault(card.word, (card, []))[1].append(clues)
    return list(found.values())


def _print_shares(deck: Deck, matcher: Matcher, attacked: list[tuple[Card, list[str]]]) -> None:
    whole = sum(matcher.passes(card.forbidden, clues) for card, clues in attacked)
    planted = sum(matcher.passes(card.forbidden[PLANTED_LOSS:], clues) for card, clues in attacked)
    size = len(attacked)
    print(
        f"{deck.name}: {size} attacks on {len(_by_card(attacked))} of {len(deck.cards)} cards; "
        f"{whole} pass ({whole / size:.0%}); "
        f"planted, {planted} pass ({planted / size:.0%})"
    )


def attack(deck: Deck, options: argparse.Namespace) -> None:
    """Match clues, written `word|a;b;c;d;e;f`, and print each failing card with the clues that got by.

    A star marks the forbidden words that blocked a clue.
    """
    matcher, attacked = _attacked(deck, options)
    for card, clues in attacked:
        if not matcher.passes(card.forbidden, clues):
            marked = [
                word + "*" * any(matcher.blocks(word, clue) for clue in clues) for word in card.forbidden
            ]
            print(f"{card.word}|{','.join(marked)} <- {';'.join(matcher.unblocked(card.forbidden, clues))}")
    _print_shares(deck, matcher, attacked)


def ways(deck: Deck, options: argparse.Namespace) -> None:
    """Given several readers' clues, print each card that one of them got round, and the ways that they share.

    A way is the words that block the same clues, each with how many it blocks. Three forbidden words
    pass only if each shuts a different way.
    """
    from wordfreq import zipf_frequency

    matcher, attacked = _attacked(deck, options)
    for card, readers in _by_card(attacked):
        if (passed := sum(matcher.passes(card.forbidden, clues) for clues in readers)) < len(readers):
            found = matcher.ways(
                [clue for clues in readers for clue in clues],
                lambda word: zipf_frequency(word, deck.language) < LITTLE_ZIPF,
            )
            listed = "; ".join(" ".join(f"{word}:{count}" for word, count in way) for way in found)
            print(f"{card.word}|{','.join(card.forbidden)} passes {passed}/{len(readers)} <- {listed}")
    _print_shares(deck, matcher, attacked)


def reorder(deck: Deck, options: argparse.Namespace) -> None:
    """Put first the forbidden words that block the most clues. Never use the clues of a measure."""
    matcher, attacked = _attacked(deck, options)
    cards = _by_card(attacked)
    for card, readers in cards:
        card.forbidden = matcher.strongest_first(card.forbidden, readers)
    deck.save()
    print(f"{deck.name}: {len(cards)} cards put in order")


def measure(deck: Deck, options: argparse.Namespace) -> None:
    """Print the share of cards that pass, whole and without their first two forbidden words.

    Two more shares follow, which have no mark to reach.
    """
    matcher, attacked = _attacked(deck, options)
    _print_shares(deck, matcher, attacked)
    short = mean(matcher.passes(card.forbidden[:SIMPLE_WIDTH], clues) for card, clues in attacked)
    first = mean(not matcher.unblocked(card.forbidden, clues[:1]) for card, clues in attacked)
    print(
        f"With their first three forbidden words, {short:.0%} pass. The first clue is blocked on {first:.0%}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.cards", description=__doc__)
    parser.add_argument("--decks", type=Path, default=HERE.parents[1] / "decks", help="the decks' folder")
    commands = parser.add_subparsers(required=True)
    parsers = {}
    for step in (free, words, tally, apply, show, check, attack, ways, reorder, measure):
        parsers[step] = command = commands.add_parser(
            step.__name__,
            help=step.__doc__.splitlines()[0],
            description=step.__doc__,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.set_defaults(step=step)
        command.add_argument("deck", help="such as fr or en-kids")
        if step not in (show, check):
            command.add_argument("files", type=Path, nargs="*" if step is words else "+")
    parsers[words].add_argument("--sample", type=int, help="only this many, drawn at random")
    parsers[words].add_argument("--seed", default="0")
    parsers[words].add_argument("--part", default="1/1", help="such as 2/5, the second fifth")
    parsers[words].add_argument("--without", type=Path, nargs="+", help="leave out these files' words")
    parsers[words].add_argument("--decoys", action="store_true", help="mix in dull and obscure words")
    parsers[show].add_argument("--levels", action="store_true")
    parsers[check].add_argument("--accept", action="store_true", help="list the unknown words as right")
    options = parser.parse_args()
    deck = Deck(options.decks, options.deck)
    if not deck.cards and options.step not in (free, words, tally, apply):
        raise SystemExit(f"{deck.path} has no cards yet.")
    try:
        options.step(deck, options)
    except OSError as error:
        raise SystemExit(f"{error.filename}: {error.strerror}") from None


if __name__ == "__main__":
    main()
