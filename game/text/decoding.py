"""Bytes to text, whichever editor or spreadsheet saved them."""

from __future__ import annotations

# Left to choose among all that it knows, chardet misreads more short French files.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp850"),  # Western Europe
    *("cp1250", "iso8859_2", "cp1253", "cp1254", "cp1251", "koi8_r", "cp866"),
    *("cp1255", "cp1256", "cp932", "euc_jis_2004", "cp949", "gb18030", "big5hkscs"),
)


def decode(data: bytes) -> str:
    """The text of a file, without its byte-order mark. Bytes that are not text become U+FFFD."""
    import chardet

    # chardet takes any file whose lines end in a lone CR for Mac Roman.
    sample = data.replace(b"\r", b"\n")
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    # chardet names no encoding for binary data.
    return data.decode(encoding or "utf-8", errors="replace")
