import pytest

from game.decks.library import DeckLibrary
from game.text.messages import Problem
from tests.support.decks import CARDS, ROWS, cards, table


@pytest.fixture
def library(tmp_path):
    return DeckLibrary(tmp_path)


def test_names_are_ours_then_the_folders_without_reading_them(library, save):
    assert library.names() == ["fr", "en"]
    for name in ("Zoo.XLSX", "noe\u0308l.csv", ".caché.csv", "~$Zoo.xlsx", ".~lock.a.ods#", "photo.png"):
        save("", f"decks/{name}")
    (library.folder / "dossier.csv").mkdir()
    assert library.names() == ["fr", "en", "noël", "Zoo"]


def test_files_that_share_a_stem_are_all_reachable(library, save):
    for name in ("fr.csv", "mer.csv", "mer.txt"):
        save(f"{name};a;b\n", f"decks/{name}")
    assert library.names() == ["fr", "en", "fr.csv", "mer", "mer.txt"]
    assert [
        (library.load(name).name, library.load(name).entries[0].word) for name in library.names()[2:]
    ] == [
        ("fr.csv", "fr.csv"),
        ("mer", "mer.csv"),
        ("mer.txt", "mer.txt"),
    ]


def test_a_deck_is_read_again_only_once_changed(library, save):
    path = str(save(table(ROWS[:2])))
    assert library.load(path) is library.load(path)
    save(table(ROWS))
    assert cards(library.load(path)) == CARDS


def test_unknown_names_and_missing_files(library):
    with pytest.raises(Problem, match=r"“de”.*fr, en"):
        library.load("de")
    with pytest.raises(Problem, match=r"gone\.csv.*no such file"):
        library.load("gone.csv")


def test_an_added_deck_outlives_its_file(library, save):
    file = save(table(ROWS), "Samedi.csv")
    assert library.add(file).name == library.add(file).name == "Samedi"
    file.unlink()
    assert cards(library.load("Samedi")) == CARDS
    assert [path.name for path in library.folder.iterdir()] == ["Samedi.csv"]


def test_adding_neither_overwrites_nor_shadows(library, save):
    files = ["mer.csv", "MER.txt", "mer.csv", "fr.csv", ".caché.dat"]
    names = [library.add(save(f"Mot{number}s;a;b\n", file)).name for number, file in enumerate(files)]
    assert names == ["mer", "MER 2", "mer 3", "fr 2", "caché"]
    assert [library.load(name).entries[0].word for name in names] == [f"Mot{number}s" for number in range(5)]


def test_a_bad_deck_is_not_added(library, save):
    with pytest.raises(Problem, match="empty"):
        library.add(save(""))
    assert library.names() == ["fr", "en"]


def test_a_folder_that_cannot_be_written(library, save):
    save("not a folder", "decks")
    with pytest.raises(Problem, match="Cannot copy"):
        library.add(save(table(ROWS)))
