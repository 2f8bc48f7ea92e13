"""Lends our forbidden words to the bare words of people's lists."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from dataclasses import replace

from game.decks.packs import ADULTS, PACKS, packs_in, read_pack
from game.rules.entry import Entry

#: Vocabulary lists write "le chat" and "to run", where our cards have "Chat" and "Run".
_ARTICLE = re.compile(r"^(?:(?:le|la|les|un|une|des|the|a|an|to) |l')")


def with_borrowed_words(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """A bare word that none of our decks has stays bare."""
    bare = [entry for entry in entries if not entry.forbidden]
    if not bare:
        return tuple(entries)
    languages = dict.fromkeys(pack.language for pack in PACKS.values())
    offers = sorted((_offer(bare, language) for language in languages), key=len)
    # In a list of English words, "Pain" and "Coin" must not get the French cards' words.
    lent = {
        key: words for offer in offers if 2 * len(offer) >= len(offers[-1]) for key, words in offer.items()
    }
    return tuple(
        replace(entry, forbidden=lent[entry.key]) if entry.key in lent else entry for entry in entries
    )


def _offer(bare: list[Entry], language: str) -> dict[str, tuple[str, ...]]:
    ours = _forbidden_by_key(language)
    found = ((entry.key, ours.get(entry.key) or ours.get(_ARTICLE.sub("", entry.key))) for entry in bare)
    return {key: words for key, words in found if words}


@functools.cache
def _forbidden_by_key(language: str) -> dict[str, tuple[str, ...]]:
    """Of two cards with one word, the first pack's. The adults' pack lends nothing."""
    packs = [pack for pack in reversed(packs_in(language)) if pack.kind != ADULTS]
    return {entry.key: entry.forbidden for pack in packs for entry in read_pack(pack).entries}
