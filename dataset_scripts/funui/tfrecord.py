"""Read `tf.train.Example`s from an uncompressed TFRecord file, without TensorFlow."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from processing_uihawk import InputError

from ..records import Record

_BYTES_LIST, _FLOAT_LIST = 1, 2  # field numbers in `Feature`; 3 is the list of int64
_VARINT, _LENGTH_PREFIXED, _FIXED_32 = 0, 2, 5  # wire types


def read_examples(path: Path) -> Iterator[Record]:
    """Each example's features, as lists of text, floats or ints."""
    size, number = path.stat().st_size, 0
    with path.open("rb") as file:
        # A record is its length (8 bytes), a checksum (4), the example and another checksum.
        while header := file.read(12):
            number += 1
            length = int.from_bytes(header[:8], "little")
            try:
                if file.tell() + length + 4 > size:
                    raise ValueError
                features = _features(file.read(length + 4)[:-4])
            except (ValueError, IndexError, KeyError, TypeError, struct.error):
                raise InputError(f"{str(path)!r}, record {number}: it is cut short, or not a TFRecord.") from None
            yield Record(features, path, f"record {number}")


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def _fields(message: bytes) -> Iterator[tuple[int, Any]]:
    """A protocol buffer's (field number, value) pairs; a value is an int or bytes."""
    at = 0
    while at < len(message):
        tag, at = _varint(message, at)
        if tag & 7 == _VARINT:
            value, at = _varint(message, at)
            yield tag >> 3, value
        elif tag & 7 in (_LENGTH_PREFIXED, _FIXED_32):
            length, at = _varint(message, at) if tag & 7 == _LENGTH_PREFIXED else (4, at)
            yield tag >> 3, message[at : at + length]
            at += length
        else:
            raise ValueError


def _features(example: bytes) -> dict[str, list[Any]]:
    features: dict[str, list[Any]] = {}
    for _, entry in _fields(dict(_fields(example))[1]):
        pair = dict(_fields(entry))
        features[pair[1].decode()] = [
            value
            for kind, items in _fields(pair.get(2, b""))
            for _, item in _fields(items)
            for value in _values(kind, item)
        ]
    return features


def _values(kind: int, item: Any) -> Iterator[Any]:
    if kind == _BYTES_LIST:
        yield item.decode(errors="replace")
    elif kind == _FLOAT_LIST:
        yield from struct.unpack(f"<{len(item) // 4}f", item)
    elif isinstance(item, int):
        yield item
    else:
        at = 0
        while at < len(item):
            value, at = _varint(item, at)
            yield value
