"""A text file's lines, as the board parts them."""

import codecs

Fault = tuple[int, str]  # a line's number, or 0 for the whole file, and what is wrong


class Unreadable(Exception):
    """A fault that makes the rest of the file meaningless."""

    def __init__(self, line: int, message: str) -> None:
        self.fault = line, message


def numbered_lines(data: bytes) -> list[tuple[int, str]]:
    data = data.removeprefix(codecs.BOM_UTF8)
    if b"\0" in data:
        raise Unreadable(1, "this is UTF-16, or no text at all; save the file as UTF-8")
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(number, "this is not UTF-8; save the file as UTF-8") from None
    lines = [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1)]
    for number, line in lines:
        if "\r" in line:
            raise Unreadable(number, "lines end in CR alone; save the file with LF or CRLF")
    return lines


def blocks_of(data: bytes) -> list[list[tuple[int, str]]]:
    """The runs of lines between blank ones."""
    blocks: list[list[tuple[int, str]]] = [[]]
    for number, line in numbered_lines(data):
        if line:
            blocks[-1].append((number, line))
        else:
            blocks.append([])
    return [block for block in blocks if block]
