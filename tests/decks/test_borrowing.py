from game.decks.borrowing import with_borrowed_words
from game.decks.packs import PACKS, read_pack
from game.rules.entry import Entry


def ours(pack, word):
    return next(entry.forbidden for entry in read_pack(PACKS[pack]).entries if entry.word == word)


def borrowed(*words):
    return [entry.forbidden for entry in with_borrowed_words([Entry(word, ()) for word in words])]


def test_a_word_of_both_languages_follows_its_list():
    assert borrowed("Pizza", "Girafe", "Fromage")[0] == ours("fr", "Pizza")
    assert borrowed("Pizza", "Giraffe", "Cheese")[0] == ours("en", "Pizza")


def test_a_false_friend_borrows_nothing():
    assert borrowed("Pain", "Giraffe", "Cheese", "Umbrella")[0] == ()


def test_the_adults_pack_lends_nothing():
    assert ours("fr-adults", "Sauna") and borrowed("Sauna", "Girafe", "Fromage")[0] == ()


def test_a_card_with_its_own_forbidden_words_keeps_them():
    entries = (Entry("Pizza", ("Luigi",)), Entry("Zorglub", ()))
    assert with_borrowed_words(entries) == entries
