"""Cleans people's text: invisible characters, bullets, emphasis, and lists within a cell."""

from __future__ import annotations

import contextlib
import html.entities
import re
import unicodedata

_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Marks and fillers that Python calls printable, though they show nothing.
_BLANK_MARKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_INVISIBLE_CATEGORIES = frozenset({"Cc", "Cf", "Cs"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ı": "i", "ł": "l", "ø": "o"})
_WORD = re.compile(r"[^\W_]+")

# Far past what a card allows, so that a monstrous cell costs little and is still refused.
_LONGEST_TEXT = 4096
_MOST_ITEMS = 50
_LIST_SEPARATORS = ("\n", "\t", ";", "|", ",", "•", "·", " / ", " - ", " – ")
_BULLET = re.compile(
    r"\s*(?:[-*+–—>]\s+|[•·◦▪●❌✕✗🚫]\s*|#?\d{1,6}(?:[.)]|\s?[-–]\s)\s*(?=[^\d\s]|(?<=\s)\d))"
)
_EMPHASIS = re.compile(r"(\*\*|__|`)(.{1,200}?)\1")
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,8});")
_BREAK_TAG = re.compile(r"</?(?:br|div|p|li|ul|ol)(?:\s[^<>]{0,300})?/?>", re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|font|su[bp]|img)(?:\s[^<>]{0,300})?>", re.IGNORECASE)
_EMOJI = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?"
_JOINED_EMOJI = re.compile(f"({_EMOJI}(?:\u200d{_EMOJI})+|🏴[\U000e0020-\U000e007f]+)")
_TAB_BESIDE_MARK = re.compile(r"(?<=[,;|]) ?\t+|\t(?= ?[,;|])")

#: A line of remarks, or one of those that start Anki's exports.
COMMENT = re.compile(r"(?:#+|//) |#(?:separator|html|tags|columns|deck|notetype|guid)\b[ a-z]*:")


def clean_file(text: str) -> str:
    """A whole file with \\n for line ends, and without what editors and copy and paste leave in it."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    for sign, code_page in (("Ã", "cp1252"), ("√", "mac_roman")):
        if sign in text:
            text = "\n".join(_repair_accents(line, code_page) for line in text.split("\n"))
    for invisible in "\0\u200b\u200e\u2060\ufeff":
        text = text.replace(invisible, "")
    return _TERMINAL_COLOUR.sub("", text).replace("\xa0", " ").replace("\u202f", " ")


def _repair_accents(line: str, code_page: str) -> str:
    """Turn "PÃ¨re" or "P√®re" back into "Père": it is UTF-8 that was read in an old code page."""
    with contextlib.suppress(UnicodeError):
        return line.encode(code_page).decode()
    return line


def clean(text: str) -> str:
    """One trimmed line in NFC, without control or zero-width characters."""
    if text.isalpha() and text.isascii():
        return text
    if text.isprintable():
        return " ".join(_visible(text[:_LONGEST_TEXT]).split())
    # Every other part is an emoji, which would fall apart without its joiners.
    parts = _JOINED_EMOJI.split(text[:_LONGEST_TEXT])
    parts[::2] = map(_visible, parts[::2])
    return " ".join("".join(parts).split())


def _visible(text: str) -> str:
    if not text.isprintable():
        text = "".join(
            character
            for character in _TERMINAL_COLOUR.sub("", text)
            if character.isspace() or unicodedata.category(character) not in _INVISIBLE_CATEGORIES
        )
    return text if text.isascii() else unicodedata.normalize("NFC", _BLANK_MARKS.sub("", text))


def unescape(text: str, keep: str = "") -> str:
    """The text with HTML's entities as characters, except those that stand for `keep`."""

    def character(entity: re.Match[str]) -> str:
        known = entity[1].startswith("#") or f"{entity[1]};" in html.entities.html5
        meaning = html.unescape(entity[0]) if known else keep
        return entity[0] if meaning == keep else meaning.replace("\n", " ")

    return _ENTITY.sub(character, text) if "&" in text else text


def strip_markup(text: str) -> str:
    """The text without HTML's tags and entities. A tag alone is a word: a deck may be about HTML."""
    if "<" in text:
        text = _BREAK_TAG.sub("\n", _STYLE_TAG.sub("", text)).strip() or text
    return unescape(text)


def plain_words(text: str) -> list[str]:
    """The words of `text`, without case, accents or punctuation."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_PLAIN_LETTERS)
    return _WORD.findall(text.lower())


def shorten(text: str) -> str:
    """The text cleaned and cut to 30 characters, to be quoted in a message."""
    text = clean(text[:200])
    return text if len(text) <= 30 else text[:29] + "…"


def has_bullet(line: str) -> bool:
    return _BULLET.match(line) is not None


def strip_emphasis(line: str) -> str:
    """A line without Markdown's emphasis."""
    return _EMPHASIS.sub(lambda match: match[2], line).strip()


def strip_bullet(line: str) -> str:
    """A line without its bullet or number, and without Markdown's emphasis."""
    line = strip_emphasis(line)
    marker = _BULLET.match(line)
    return (line[marker.end() :] if marker else line).strip()


def split_list(text: str) -> list[str]:
    """The words of a cell that may hold several."""
    text = _TAB_BESIDE_MARK.sub(" ", strip_markup(text[:_LONGEST_TEXT])).strip()
    bracketed = text[:1] + text[-1:] in ("[]", "{}")
    if bracketed:
        text = text[1:-1]
    counts = [text.count(mark) for mark in _LIST_SEPARATORS]
    # The strongest mark wins, unless it is a stray one among many others.
    needed = max(1, max(counts) / 2)
    separator = next(
        (mark for mark, count in zip(_LIST_SEPARATORS, counts, strict=True) if count >= needed), None
    )
    if separator is None and not text[:1].isdigit():
        # One alone belongs to a word, as in AC/DC.
        separator = next((mark for mark in "/:" if text.count(mark) > 1), None)
    items = [item.strip() for item in text.split(separator, _MOST_ITEMS)] if separator else [text]
    if separator in ("\n", "\t"):
        items = [word for line in items for word in split_list(strip_bullet(line))]
    return [unquote(item) if bracketed or item.startswith('"') else item for item in items if item]


def unquote(item: str) -> str:
    return item[1:-1] if len(item) > 1 and item[0] == item[-1] and item[0] in "'\"" else item
