"""Bytes to text, whichever editor or spreadsheet saved them."""

from __future__ import annotations

import re

# Left to choose among all that it knows, chardet misreads more short French files.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp850"),  # Western Europe
    *("cp1250", "iso8859_2", "cp1253", "cp1254", "cp1251", "koi8_r", "cp866"),
    *("cp1255", "cp1256", "cp932", "euc_jis_2004", "cp949", "gb18030", "big5hkscs"),
)
_WORD = re.compile(rb"[^\s;,]*+[\s;,]*+")


def decode(data: bytes) -> str:
    """The text of a file, without its byte-order mark. Bytes that are not text become U+FFFD."""
    import chardet

    # Each word once, or a list's bullets pass for Russian. Lines that end in a lone CR pass for Mac Roman.
    sample = b"".join(dict.fromkeys(word[0] for word in _WORD.finditer(data))).replace(b"\r", b"\n")
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    # chardet names no encoding for binary data.
    return data.decode(encoding or "utf-8", errors="replace")


def stray_line(data: bytes) -> int | None:
    """The number of the first line that is not UTF-8, in a file whose other accented lines mostly are."""
    lines = enumerate(data.splitlines(), 1)
    is_utf_8 = {n: "\ufffd" not in line.decode(errors="replace") for n, line in lines if not line.isascii()}
    strays = [number for number, sound in is_utf_8.items() if not sound]
    return strays[0] if 0 < len(strays) * 2 <= len(is_utf_8) else None
