"""The save in flash: a header, a snapshot, then small records until the sector is full.

Appending never erases, and a torn record loses only itself. To start the sector afresh, the snapshot
goes to the spare copy first, so that a cut during the erase loses nothing.
"""

from __future__ import annotations

from binascii import crc32

from hardware.storage.changes import encode, encode_snapshot, record_ends, replay, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.backend import Spare, Storage

MAGIC = b"MMND"
VERSION = 3
SPARE_SIZE = 512  # an earlier release reads no more, and must find a whole snapshot there to keep it
CRASHES = 0  # the one part that is not the game's: how many times in a row it has crashed
WITHOUT_GAME = 3  # after this many, the game in the save is left out
_HEADER_SIZE = 7
_GAMES = (3, 4)  # the parts that are mostly pegs
_NOTHING = b"\x80\0"  # a record that says that part 0 is empty
_RESERVE = 600  # a game starts with at least this much room, so that it seldom needs an erase


def version_of(data: bytes) -> int:
    """0 for anything that is not a save."""
    whole = len(data) >= _HEADER_SIZE and data[:4] == MAGIC and data[4] ^ data[5] == 0xFF
    return data[4] if whole else 0


def _squeezed(version: int) -> tuple[int, ...]:
    return _GAMES if version >= 3 else ()


def _replay(data: bytes, end: int) -> dict[int, bytes]:
    return replay(data, _HEADER_SIZE, end, _squeezed(data[4]))


def _read(data: bytes) -> tuple[dict[int, bytes], int]:
    """The parts, and where their records end: 0 if there are none."""
    if not version_of(data):
        return {}, 0
    # A seal covers everything before it, so the last one usually saves checking the others.
    end = len(data.rstrip(b"\xff"))
    if data[end - 2 : end] == seal(crc32(data[: end - 2])):
        try:
            return _replay(data, end), end
        except IndexError:  # a torn record that happens to look sealed
            pass
    ends = record_ends(data, _HEADER_SIZE)
    return (_replay(data, ends[-1]), ends[-1]) if ends else ({}, 0)


class Journal:
    def __init__(self, nvm: Storage, spare: Spare) -> None:
        self._nvm = nvm
        self._spare = spare
        data = bytes(nvm[0 : len(nvm)])
        self.newer = version_of(data) > VERSION  # nothing is written until this is cleared
        self.parts, end = ({}, 0) if self.newer else _read(data)
        self._generation = data[6] if end else 0  # counts the erases
        self._crc = crc32(data[:end])
        clean = data[end:] == b"\xff" * (len(data) - end)
        # Where the next record goes. That takes an erase after a torn record, foreign data or an old version.
        self._end = end if end and clean and data[4] == VERSION else len(data)
        self.damaged = False  # more was lost than a power cut can take
        if not clean and not self.newer:
            from hardware.storage.damage import is_damaged, was_ours

            self.damaged = is_damaged(data, end) if end else was_ours(data, MAGIC)

        copy = spare.read()
        parts, end = _read(copy)
        if parts and not self.newer:
            if not self.parts or copy[6] == (self._generation + 1) & 0xFF:  # the erase was cut short
                self.newer = copy[4] > VERSION
                self.damaged = False
                self._start(copy[:end], self._sector(copy[:end]), {} if self.newer else parts)
            self._retire_spare()

    def crashes(self) -> int:
        return (self.parts.get(CRASHES) or b"\0")[0]

    def earlier(self, records: int) -> dict[int, bytes]:
        """The parts as they were that many records ago, or at the snapshot."""
        data = bytes(self._nvm[0 : len(self._nvm)])
        ends = record_ends(data, _HEADER_SIZE) if self.parts else []
        return _replay(data, ends[max(0, len(ends) - 1 - records)]) if ends else {}

    def save(self, changed: dict[int, bytes], may_erase: bool = False) -> None:
        """Parts that are not named stay. With `may_erase`, a nearly full sector starts afresh now."""
        if self.newer:
            return
        parts = dict(self.parts)
        for tag, part in changed.items():
            parts[tag] = part.rstrip(b"\0")
        record = encode(self.parts, parts)
        if not record:
            return
        start = self._end
        end = start + len(record) + 2
        if end + may_erase * _RESERVE <= len(self._nvm):
            record += seal(crc32(record, self._crc))
            crc = crc32(record, self._crc)
            self._end = len(self._nvm)  # if a write should fail, the next save starts afresh
            self._nvm[start:end] = record
            self.parts, self._crc, self._end = parts, crc, end
        else:
            snapshot = MAGIC + bytes((VERSION, VERSION ^ 0xFF, (self._generation + 1) & 0xFF))
            snapshot += encode_snapshot(parts, _squeezed(VERSION)) or _NOTHING
            snapshot += seal(crc32(snapshot))
            sector = self._sector(snapshot)  # first, so that a lack of memory leaves no spare behind
            self._end = len(sector)
            covered = self.parts and self._spare.write(snapshot + b"\xff" * (SPARE_SIZE - len(snapshot)))
            self._start(snapshot, sector, parts)
            if covered:
                self._retire_spare()

    def _sector(self, snapshot: bytes) -> bytearray:
        sector = bytearray(len(self._nvm))  # filled in place: a small heap has no room for two
        for at in range(0, len(sector), SPARE_SIZE):
            sector[at : at + SPARE_SIZE] = b"\xff" * SPARE_SIZE
        sector[: len(snapshot)] = snapshot
        return sector

    def _start(self, snapshot: bytes, sector: bytearray, parts: dict[int, bytes]) -> None:
        size = len(sector)
        self._nvm[0:size] = sector
        self.parts = parts
        self._generation = snapshot[6]
        self._crc = crc32(snapshot)
        self._end = len(snapshot) if snapshot[4] == VERSION else size

    def _retire_spare(self) -> None:
        """An old copy must not bring back an old game after a later, uncovered cut."""
        self._spare.write(b"\xff" * SPARE_SIZE)
