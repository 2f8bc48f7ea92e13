"""Bytes to text, whichever editor or spreadsheet saved them."""

from __future__ import annotations

import codecs
import contextlib
import re
from itertools import islice

from game.text.messages import Problem, msg

# UTF-32's mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf", b"\x1f\x8b")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_HIGH_BYTES = re.compile(rb"[A-Za-z]?[\x80-\xff]{1,30}[A-Za-z]?")
_SAMPLE = 8192

_FRENCH = "éèêàâçîïôùûëœüñ"
_WESTERN = (_FRENCH, "äöüß", "áéíóúñü", "àèéìòù", "ãõáéíóúâêôçà", "åäöæø")
_POLISH = "ąćęłńóśźż"
_RUSSIAN = "оеаинтсрвлкмдпуяыьгзбч"
# Each code page, likeliest first, with the usual letters beyond ASCII of the languages written in it.
# A deck is a few loose words, too little for charset-normalizer, which reads Père as Pčre.
_CODE_PAGES = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp1250": (_POLISH, "áčďéěíňóřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("çğıİöşüâ",),
    "cp1251": (_RUSSIAN + "і",),
    "cp1253": ("αοιετνρσκπμλςυηάέίόήύώγ",),
    "cp850": _WESTERN,
    "iso8859_2": (_POLISH,),
    "koi8_r": (_RUSSIAN,),
    "cp866": (_RUSSIAN,),
}
_PUNCTUATION = "‘“”«»–—…€°•¿¡\xa0"


def cut_off() -> Problem:
    return Problem(msg("it is cut off before its end. Save or download it again."))


def decode(data: bytes) -> str:
    """The text of a file, with \\n for every kind of line end."""
    text = _wide(data)
    if text is None:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"))
        if data.startswith(_OTHER_FORMATS):
            raise not_a_deck()
        text = _narrow(data.removeprefix(codecs.BOM_UTF8))
    else:
        _refuse_binary(text[:_SAMPLE])
    if "Ã" in text:
        # UTF-8 that a spreadsheet opened as cp1252, then saved.
        with contextlib.suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\x1a")


def not_a_deck() -> Problem:
    return Problem(
        msg("it is not a kind of file that holds a deck. Save it as CSV, text, JSON, xlsx or ods.")
    )


def _refuse_binary(sample: str) -> None:
    if len(_CONTROLS.findall(sample)) > max(2, len(sample) // 25):
        raise not_a_deck()


def _wide(data: bytes) -> str | None:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if encoding is None:
        # Without a mark, UTF-16 shows by the zero half of each ASCII character.
        even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
        if max(even, odd) < max(3, min(len(data), _SAMPLE) // 25) or min(even, odd) * 10 > max(even, odd):
            return None
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise (cut_off() if error.end >= len(data) - 4 else not_a_deck()) from None


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not data[: error.start].isascii():
            raise cut_off() from None
    lenient = data.decode(errors="ignore")
    if len(lenient.encode()) - len(lenient) > len(data) - len(lenient.encode()):
        # Mostly UTF-8, with lines added in an older editor.
        return "".join(map(_utf8_or_western, data.splitlines(keepends=True)))
    return data.decode(_code_page(data), errors="replace")


def _utf8_or_western(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _code_page(data: bytes) -> str:
    snippets = b" ".join(match[0] for match in islice(_HIGH_BYTES.finditer(data), 400))
    fits = {
        page: max(_fit(snippets.decode(page, errors="replace"), letters) for letters in alphabets)
        for page, alphabets in _CODE_PAGES.items()
    }
    best = max(fits, key=fits.__getitem__)
    high_bytes = sum(byte > 127 for byte in snippets)
    if high_bytes < 20 or fits[best] > high_bytes / 2:
        return best
    import charset_normalizer

    guess = charset_normalizer.from_bytes(
        data[: data.rfind(b"\n", 0, 8 * _SAMPLE) + 1] or data[:_SAMPLE]
    ).best()
    return guess.encoding if guess else best


def _fit(text: str, letters: str) -> float:
    """How much `text` looks like words of the language that uses `letters`."""
    latin = letters[0] < "\u0370"
    score = 0.0
    for before, character, after in zip(" " + text, text, text[1:] + " ", strict=False):
        if character.isascii():
            continue
        if character == "’" or (character in _PUNCTUATION and not (before.isalpha() and after.isalpha())):
            score += 1
        elif not character.isalpha() or (before.islower() and character.isupper()):
            score -= 1
        elif latin and not before.isascii() and not after.isascii():
            continue  # Three accents in a row are another script.
        elif not latin and any(side.isascii() and side.isalpha() for side in (before, after)):
            score -= 1
        elif character in letters or character.lower() in letters:
            score += 1
    return score
