"""The journal's records: how a change to the save becomes bytes. See docs/developing/save-format.md.

A save is up to eight parts, each at most 255 bytes and kept without its trailing zeros.
"""

from __future__ import annotations

from binascii import crc32

LAST = 0x80  # marks the last step of a record
_MOST_PAIRS = 13  # 14 would let a step's first byte be 0xFF, which is unwritten flash


def seal(crc: int) -> bytes:
    """Ends a record. The last byte is never 0xFF, so a record that was cut short can't pass."""
    return (crc & 0x7FFF).to_bytes(2, "little")


def _step(tag: int, old: bytes, new: bytes) -> bytearray:
    """The shorter way to say it: the whole part, or its first byte and pairs of offset and value."""
    step = bytearray((tag << 4, len(new))) + new
    if not old or not new:
        return step
    size = max(len(old), len(new))
    old += bytes(size - len(old))
    new += bytes(size - len(new))
    pairs = bytearray()
    for start in range(1, size, 8):
        if old[start : start + 8] != new[start : start + 8]:
            for at in range(start, min(size, start + 8)):
                if old[at] != new[at]:
                    pairs += bytes((at, new[at]))
    if len(pairs) > min(2 * _MOST_PAIRS, step[1]):
        return step
    return bytearray((tag << 4 | len(pairs) // 2 + 1, new[0])) + pairs


def encode(old: dict[int, bytes], new: dict[int, bytes]) -> bytes:
    """One record, less its seal, that turns `old` into `new`, or nothing if they are the same."""
    steps = [_step(tag, old.get(tag, b""), new[tag]) for tag in sorted(new) if new[tag] != old.get(tag, b"")]
    if steps:
        steps[-1][0] |= LAST
    return b"".join([bytes(step) for step in steps])


def encode_snapshot(parts: dict[int, bytes], squeezed: tuple[int, ...]) -> bytes:
    """The first record, less its seal."""
    from hardware.storage.nibbles import squeeze

    return encode({}, {tag: squeeze(part) if tag in squeezed else part for tag, part in parts.items()})


def record_ends(data: bytes, at: int) -> list[int]:
    """Where each record from `at` ends, up to the first that is torn or damaged."""
    ends: list[int] = []
    crc = crc32(data[:at])
    while True:
        end = at
        head = 0
        while head < LAST and end + 1 < len(data):
            head = data[end]
            end += (head & 15) * 2 or data[end + 1] + 2
        crc = crc32(data[at:end], crc)
        if not LAST <= head < 0xFF or data[end : end + 2] != seal(crc):
            return ends
        at = end + 2
        crc = crc32(data[end:at], crc)
        ends.append(at)


def replay(data: bytes, at: int, end: int, squeezed: tuple[int, ...]) -> dict[int, bytes]:
    """Applies the records from `at` to `end` unchecked. Raises IndexError unless one ends there.

    The parts that are `squeezed` are so in the first record only.
    """
    from hardware.storage.nibbles import expand  # here, so that it can be unloaded afterwards

    parts = [bytearray(256) for _ in range(8)]
    head = 0
    while at < end:
        head = data[at]
        part = parts[head >> 4 & 7]
        size = head & 15
        if size:
            part[0] = data[at + 1]
            at += 2
            while size > 1:
                part[data[at]] = data[at + 1]
                at += 2
                size -= 1
        else:
            size = data[at + 1]
            at += 2 + size
            whole = data[at - size : at]
            whole = expand(whole)[:256] if head >> 4 & 7 in squeezed else whole
            part[:] = whole + bytes(256 - len(whole))
        if head >= LAST:
            at += 2
            squeezed = ()
    if at != end or head < LAST:
        raise IndexError("no record ends there")
    return {tag: bytes(part).rstrip(b"\0") for tag, part in enumerate(parts)}
