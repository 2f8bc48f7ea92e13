"""A small file of plain JSON, which people may edit."""

from __future__ import annotations

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.storage import loose_json
from game.storage.disk import Disk
from game.storage.validation import FieldReader, Positive, convert
from game.storage.versions import NewerVersion, Upgrades, current_version, upgraded
from game.storage.writer import Writer
from game.text.messages import Message, msg

MAX_BYTES = 1_000_000
LONGEST_FIELD_SHOWN = 24

T = TypeVar("T")
Fields = dict[str, Any]


@dataclass(frozen=True)
class Format(Generic[T]):
    """`decode` never fails: given no fields, it makes the default value."""

    file: str
    encode: Callable[[T], Fields]
    decode: Callable[[Fields, FieldReader], T]
    upgrades: Upgrades[Fields] = ()


def single_field_format(file: str, field: str, kind: object, empty: Callable[[], T]) -> Format[T]:
    """The format of a file that holds one value, under the name `field`."""
    return Format(
        file,
        lambda value: {field: value},
        lambda fields, reader: reader.read_fields(fields, {field: kind}).get(field, empty()),
    )


class Document(Generic[T]):
    """One JSON file's value: read and repaired at the start, then saved in the background."""

    def __init__(self, form: Format[T], disk: Disk, writer: Writer) -> None:
        self._form, self._disk, self._writer = form, disk, writer
        self.value = form.decode({}, FieldReader())
        data = disk.read(form.file, MAX_BYTES)
        try:
            damage = None if data is None else self._load(data)
        except NewerVersion:
            disk.report_newer(form.file)
            return
        if damage:
            disk.report_damage(form.file, damage, disk.set_aside(form.file))
            self.save(self.value)

    def save(self, value: T) -> None:
        self.value = value
        fields = {"version": current_version(self._form.upgrades), **deepcopy(self._form.encode(value))}
        self._writer.submit(self._form.file, lambda: self._write(fields))

    def _write(self, fields: Fields) -> None:
        text = json.dumps(fields, ensure_ascii=False, indent=2) + "\n"
        # A lone surrogate, from a file name that is not Unicode, becomes its JSON escape.
        self._disk.write(self._form.file, text.encode(errors="backslashreplace"))

    def _load(self, data: bytes) -> Message | None:
        """Take what can be read, and say what is wrong with the rest."""
        fields, damage = _parse(data)
        reader = FieldReader()
        version = current_version(self._form.upgrades)
        try:
            version = convert(fields.pop("version", version), Positive)
        except ValueError:
            reader.bad_fields.append("version")
        self.value = self._form.decode(upgraded(fields, version, self._form.upgrades), reader)
        if reader.bad_fields and not damage:
            shown = "".join(filter(str.isprintable, reader.bad_fields[0][:LONGEST_FIELD_SHOWN]))
            return msg("at “{field}”", field=shown)
        return damage


def _parse(data: bytes) -> tuple[Fields, Message | None]:
    text = loose_json.decode(data[:MAX_BYTES])
    if len(data) > MAX_BYTES:
        return loose_json.salvage(text), msg("too large")
    line = 1
    try:
        fields = json.loads(text)
        if isinstance(fields, dict):
            if loose_json.UNDECODABLE not in text or loose_json.UNDECODABLE.encode() in data:
                return fields, None
            line += text.count("\n", 0, text.index(loose_json.UNDECODABLE))
    except json.JSONDecodeError as error:
        line = error.lineno
    except (ValueError, RecursionError):  # Thousands of digits, or of brackets.
        pass
    return loose_json.salvage(text), msg("at line {line}", line=line)
