"""The help and the complaints about flags, in both languages."""

import re

import pytest

from game.cli import main


@pytest.fixture
def said(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")

    def said(line):
        try:
            code = main(["--data-dir", str(tmp_path), *line.split()])
        except SystemExit as exit:
            code = exit.code
        return code, " ".join("".join(capsys.readouterr()).split())

    return said


@pytest.mark.parametrize(
    ("line", "english", "french"),
    [
        ("--colour", "--colour is not understood", "--colour n’est pas compris"),
        ("deck show", "NAME|FILE is missing", "il manque NOM|FICHIER"),
        ("--r", "--r could mean --resume", "--r peut désigner --resume"),
        (
            "--mode solo",
            "'solo' is not one of teams, together",
            "'solo' ne fait pas partie de teams, together",
        ),
        ("dance", "'dance' is not one of deck, level", "COMMANDE : 'dance' ne fait pas partie de deck"),
        ("--seed x", "--seed: 'x' is not a whole number", "--seed : 'x' n’est pas un nombre entier"),
        ("--deck", "--deck: it needs a value", "--deck : il lui faut une valeur"),
        ("--mute=1", "it takes no value", "ne prend pas de valeur"),
        ("--quick --demo", "cannot be used with --quick", "incompatible avec --quick"),
        ("--turn-seconds 0", "from 1 to 600", "de 1 à 600"),
        ("--windowed big", "a size like 1280x720", "une taille comme 1280x720"),
        ("--listen 80", "is not HOST:PORT", "n’est pas HÔTE:PORT"),
    ],
)
def test_every_kind_of_bad_flag_is_explained_in_each_language(said, line, english, french):
    for flag, expected in (("--lang en", english), ("", french)):
        code, text = said(f"{flag} {line}")
        assert code == 2 and expected in text


@pytest.mark.parametrize("line", ["--lang de", "--lang", "--lang=", "--data-dir"])
def test_a_bad_language_flag_is_refused_in_the_systems_language(said, line):
    code, text = said(line)
    assert code == 2 and re.search("ne fait pas partie de fr, en|il lui faut une valeur", text)


@pytest.mark.parametrize("command", ["", "deck", "deck show", "level", "level show", "benchmark"])
def test_the_help_leaves_no_english_in_french(said, command):
    english_words = r"\b(the|and|this|positional|FILE|NAME|DIR)\b"
    assert re.search(english_words, said(f"{command} --help --lang en")[1])
    code, text = said(f"{command} --help")
    assert code == 0 and "afficher cette aide" in text and not re.search(english_words, text)
