"""Halves a run of bytes that are mostly small, as a game's pegs are, so that a snapshot fits the spare."""

from __future__ import annotations

_ESCAPE = 15  # the next two nibbles are one byte


def squeeze(part: bytes) -> bytes:
    nibbles = bytearray()
    for byte in part:
        nibbles.extend(bytes((byte,) if byte < _ESCAPE else (_ESCAPE, byte >> 4, byte & 15)))
    nibbles.append(0)
    return bytes([nibbles[at - 1] << 4 | nibbles[at] for at in range(1, len(nibbles), 2)])


def expand(data: bytes) -> bytes:
    """It may give a zero more than was squeezed, which means nothing at the end of a part."""
    part = bytearray()
    owed = 0  # nibbles, to the last byte
    for byte in data:
        for nibble in (byte >> 4, byte & 15):
            if owed:
                owed -= 1
                part[-1] |= nibble << 4 * owed
            elif nibble == _ESCAPE:
                owed = 2
                part.append(0)
            else:
                part.append(nibble)
    return bytes(part)
