"""What the board's code asks of the words, icons and tunes, as far as its source tells."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache


@dataclass
class Code:
    details: dict[str, int] = field(default_factory=dict)  # how many come with each id that is written whole
    names: set[str] = field(default_factory=set)  # the words in its strings, from which it builds other ids
    items: set[str] = field(default_factory=set)  # of menus; each needs an icon
    tunes: set[str] = field(default_factory=set)


def read_code(files: Mapping[str, bytes]) -> Code:
    code = Code()
    for module in (_read_module(source) for path, source in files.items() if path.endswith(".py")):
        code.details |= module.details
        code.names |= module.names
        code.items |= module.items
        code.tunes |= module.tunes
    return code


@cache
def _read_module(source: bytes) -> Code:
    code = Code()
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # the compiler will name the line
        return code
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)):
                code.names.update(re.findall("[a-z][a-z-]*", text))
            case ast.Attribute(ast.Name("sounds"), name):
                code.tunes.add(name)
            case ast.Call(ast.Name("Item"), [ast.Constant(str(id)), *_]):
                code.items.add(id)
            case ast.Call(ast.Name("say"), [ast.Constant(str(id)), *details]) if "." in id:
                if not any(isinstance(detail, ast.Starred) for detail in details):
                    code.details[id] = len(details)
            case ast.Call(ast.Name("Refused"), [ast.Constant(str(name)), *details]):
                code.details[f"refusal.{name}"] = len(details)
    return code
