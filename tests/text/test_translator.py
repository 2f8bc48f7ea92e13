import re

import polib
import pytest

from assets.source.catalogue import CATALOGUES, sentences
from game.resources import fonts
from game.text.messages import nmsg
from game.text.translator import Translator


def placeholders(text):
    return set(re.findall(r"{(\w+)", text))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_the_catalogue_has_every_sentence_and_no_other(path):
    """`python -m assets.source.catalogue` brings it up to date."""
    entries = polib.pofile(str(path)).translated_entries()
    assert {entry.msgid: entry.msgid_plural for entry in entries} == sentences()
    for entry in entries:
        for form in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(form) - {"n"} <= placeholders(entry.msgid + entry.msgid_plural), form
            assert not fonts.undrawable(form.replace("\n", "")), form
        assert entry.msgid_plural or placeholders(entry.msgstr) == placeholders(entry.msgid)


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_the_compiled_catalogue_is_not_stale(path):
    assert path.with_suffix(".mo").read_bytes() == polib.pofile(str(path)).to_binary()


@pytest.mark.parametrize(
    ("language", "expected"),
    [("fr", ["0 carte", "1 carte", "2 cartes"]), ("en", ["0 cards", "1 card", "2 cards"])],
)
def test_each_language_has_its_own_plurals(language, expected):
    assert [Translator(language)(nmsg("{n} card", "{n} cards", n)) for n in range(3)] == expected


def test_peoples_own_words_are_never_translated():
    assert Translator("fr")("Back {x}") == "Back {x}"
