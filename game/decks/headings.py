"""Recognises column headings, JSON keys, levels and colours, in the languages that decks come in."""

from __future__ import annotations

import functools
import re
from enum import Enum, auto
from typing import NamedTuple

from game.decks.cleaning import clean, plain_words


class Field(Enum):
    """What a column or a key holds."""

    WORD = auto()
    #: "Name", "Card": the word to guess, unless another column says so more clearly.
    NAME = auto()
    FORBIDDEN = auto()
    COLOUR = auto()
    LEVEL = auto()
    THEME = auto()
    #: Known, and of no use in play.
    EXTRA = auto()
    UNKNOWN = auto()


#: The fields that label a card, and their names in a Draft.
LABEL_NAMES = {Field.COLOUR: "colour", Field.LEVEL: "level", Field.THEME: "theme"}


class Heading(NamedTuple):
    """The label "Mot interdit n° 2" is (FORBIDDEN, "mot interdit", 2)."""

    field: Field
    stem: str
    number: int | None


def _words(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))


# In order of precedence: "word id" is an extra, and "taboo word" is forbidden.
_FIELD_WORDS = {
    Field.EXTRA: _words("""id uuid n no nr num numero number index note notes comment comments
        commentaire commentaires remarque remarques author authors auteur source date created updated
        version lang language languages langue points score count nombre image url tags description
        definition translation traduction example exemple status statut meta metadata license licence
        unnamed"""),
    Field.COLOUR: _words("colour color couleur farbe colore cor kleur kolor renk цвет χρώμα"),
    Field.LEVEL: _words("""level niveau difficulty difficulté stufe schwierigkeit schwierigkeitsgrad
        nivel dificultad livello difficoltà dificuldade moeilijkheid poziom trudność seviye zorluk
        уровень сложность επίπεδο δυσκολία"""),
    Field.THEME: _words("""theme themes category categories catégorie topic sujet rubrique genre thema
        kategorie tema categoria kategoria temat kategori konu тема категория θέμα κατηγορία"""),
    Field.FORBIDDEN: _words("""forbidden forbiddenwords taboo taboos tabooword taboowords tabou tabous
        tabu tabus interdit interdits interdite interdites banned ban prohibited restricted excluded
        blocked blacklist avoid buzzwords stopwords dont not éviter pas défendu défendus verboten
        verbotene verbotenes tabuwort tabuwörter tabuwoerter prohibida prohibidas prohibido prohibidos
        vietata vietate proibita proibite proibida proibidas verboden taboe zakazane zabronione yasak
        yasaklı yasaklar табу запрещенные запрещенное запрет απαγορευμένες απαγορευμένη"""),
    Field.WORD: _words("""word words mot mots target cible guess deviner trouver answer réponse keyword
        term terme begriff wort suchwort suchbegriff palabra parola palavra woord słowo hasło kelime
        sözcük слово λέξη"""),
    Field.NAME: _words("""name nom title titre titel card carte karte carta main principal expression
        phrase solution item text texte concept secret prompt question"""),
}
# They say "word" even beside "taboo", as in "Taboo word to guess".
_GUESS_WORDS = _words("guess deviner trouver target cible")
_FILLER_WORDS = _words("""a à the to de du des d le la les l of say dire ne do faire list liste optional
    facultatif name words palabras parole palavras woorden wörter słowa kelimeler слова λέξεις da""")

_LEVEL_WORDS = {
    "easy": _words("""easy facile faciles simple beginner débutant enfant enfants kids leicht einfach
        fácil makkelijk łatwy łatwe kolay легко лёгкий εύκολο"""),
    "medium": _words("""medium moyen moyenne moyens normal moderate intermediate intermédiaire mittel
        medio media gemiddeld średni średnie orta средне средний μέτριο"""),
    "hard": _words("""hard difficile difficiles difficult dur expert advanced avancé schwer schwierig
        difícil moeilijk trudny trudne zor сложно сложный δύσκολο"""),
}
_COLOURS = _words("""red blue green yellow orange purple violet pink black white rouge bleu bleue vert
    verte jaune rose mauve noir blanc rot blau grün gelb rojo azul verde amarillo rosso blu giallo""")
_CONTAINERS = _words("""cards cartes karten cartas entries entrées items data deck decks list liste
    results rows records sheet feuil feuille tabelle hoja foglio arkusz sayfa лист fr en de es it""")

_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)")
_ORDINAL = re.compile(r"(\d{1,3})(?:er|re|e|eme|st|nd|rd|th)?", re.ASCII)
_ASIDE = re.compile(r"(?<=.)\(\D*\)")


@functools.lru_cache(maxsize=1024)
def heading(label: str) -> Heading:
    """What a column heading or a JSON key stands for."""
    label = clean(label[:80])
    if label in ("#", "№"):
        return Heading(Field.EXTRA, label, None)
    words = plain_words(_CAMEL_CASE.sub(" ", _ASIDE.sub("", label).replace("n't", "nt").replace("n’t", "nt")))
    numbers = [int(match[1]) for word in words if (match := _ORDINAL.fullmatch(word))]
    if numbers:
        words = [word for word in words if not _ORDINAL.fullmatch(word) and word not in ("n", "no", "nr")]
    return Heading(_field(words), " ".join(words), numbers[-1] if numbers else None)


def _field(words: list[str]) -> Field:
    field = next(
        (field for field, known in _FIELD_WORDS.items() if not known.isdisjoint(words)), Field.UNKNOWN
    )
    unknown = sum(
        word not in _FILLER_WORDS and not any(word in known for known in _FIELD_WORDS.values())
        for word in words
    )
    # "Mot mystère" is a heading; "Mot de passe oublié" is a card.
    if unknown > 1 or words in (["pas"], ["not"]):
        return Field.UNKNOWN
    return Field.WORD if field is Field.FORBIDDEN and not _GUESS_WORDS.isdisjoint(words) else field


@functools.lru_cache(maxsize=1024)
def level_named(text: str) -> str | None:
    """The game's name for a level written in words: "Très facile", "2 - moyen"."""
    words = [word for word in plain_words(text[:40]) if word not in ("tres", "very") and not word.isdigit()]
    return next(
        (level for level, known in _LEVEL_WORDS.items() if len(words) == 1 and words[0] in known), None
    )


def is_colour(text: str) -> bool:
    return " ".join(plain_words(text[:40])) in _COLOURS


def group_labels(name: str) -> dict[str, str]:
    """The level, colour or theme that the name of a sheet or of a JSON group gives to its cards."""
    if level_named(name):
        return {"level": name}
    if is_colour(name):
        return {"colour": name}
    field, stem, _ = heading(name)
    return {"theme": name} if field is Field.UNKNOWN and stem and stem not in _CONTAINERS else {}
