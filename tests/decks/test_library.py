import pytest

from game.decks.library import OUR_DECKS, DeckLibrary
from game.text.messages import Problem
from tests.support.decks import CARDS, ROWS, cards, table


@pytest.fixture
def library(tmp_path):
    return DeckLibrary(tmp_path)


def test_names_are_ours_then_the_folders_without_reading_them(library, save):
    assert library.names() == [*OUR_DECKS]
    for name in ("Zoo.XLSX", "noe\u0308l.csv", ".caché.csv", "~$Zoo.xlsx", ".~lock.a.ods#", "photo.png"):
        save("", f"decks/{name}")
    (library.folder / "dossier.csv").mkdir()
    assert library.names() == [*OUR_DECKS, "noël", "Zoo"]


def test_files_that_share_a_stem_are_all_reachable(library, save):
    for name in ("fr.csv", "mer.csv", "mer.txt"):
        save(f"{name};a;b\n", f"decks/{name}")
    assert library.names() == [*OUR_DECKS, "fr.csv", "mer", "mer.txt"]
    assert [
        (library.load(name).name, library.load(name).entries[0].word) for name in library.own_files()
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
    with pytest.raises(Problem, match=r"“de”.*fr, fr-today.* en, "):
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
    assert library.names() == [*OUR_DECKS]


def test_a_folder_that_cannot_be_written(library, save):
    save("not a folder", "decks")
    with pytest.raises(Problem, match="Cannot copy"):
        library.add(save(table(ROWS)))


def test_an_older_deck_with_a_packs_name_keeps_it_and_the_pack_stays_on_offer(library, save):
    save(table(ROWS), "decks/fr-kids.csv")
    assert cards(library.load("fr-kids")) == CARDS and library.pack("fr-kids") is None
    assert {"fr-kids", "fr-kids (built-in)"} <= set(library.names())
    assert len(library.load("fr-kids (built-in)").entries) == 460
    assert library.listed_name("fr-kids (built-in)") == "fr-kids (built-in)"
    library.rename("fr-kids", "Petits")
    assert library.listed_name("fr-kids (built-in)") == "fr-kids"


def test_a_new_deck_takes_no_packs_name(library, save):
    assert library.add(save(table(ROWS), "fr-kids.csv")).name == "fr-kids 2"


@pytest.mark.parametrize(
    ("wanted", "given"),
    [("Été", "Été"), ("ciel", "ciel 2"), ("en", "en 2"), ("5e/4e", "5e-4e")],
)
def test_renaming_overwrites_nothing(library, save, wanted, given):
    save(table(ROWS), "decks/mer.csv")
    save("Nuage;Pluie;Gris\n", "decks/Ciel.csv")
    assert library.rename("mer", wanted) == given
    assert set(library.own_files()) == {"Ciel", given} and cards(library.load(given)) == CARDS


def test_renaming_may_change_the_case_alone(library, save):
    probe = save("", "probe/a")
    probe.rename(probe.with_name("A"))
    if [path.name for path in probe.parent.iterdir()] != ["A"]:
        pytest.skip("this system cannot: Wine 8 keeps the old name")
    save(table(ROWS), "decks/mer.csv")
    assert library.rename("mer", "MER") == "MER"
    assert set(library.own_files()) == {"MER"} and cards(library.load("MER")) == CARDS


def test_removing_keeps_every_file(library, save):
    kept = [save(text, "decks/mer.csv") and library.remove("mer") for text in ("one", "two")]
    assert [path.read_text() for path in kept] == ["one", "two"] and not library.own_files()
    with pytest.raises(Problem, match="no longer"):
        library.remove("fr")
