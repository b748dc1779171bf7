"""Takes out of a module what only a type checker reads, which would cost the board heap and time.

Every line keeps its number, so a traceback from the board points at the right line of the checkout.
"""

import ast
from collections import Counter


def slim(source: str) -> str:
    statements = ast.parse(source).body
    if any(_reads_the_flag(statement) for statement in statements if not _is_for_type_checkers(statement)):
        return source
    lines = source.split("\n")
    starts = Counter(statement.lineno for statement in statements)
    for statement in filter(_is_for_type_checkers, statements):
        first, last = statement.lineno, statement.end_lineno or statement.lineno
        shares_a_line = statement.col_offset or starts[last] > (first == last)
        if not shares_a_line:
            lines[first - 1 : last] = [""] * (last - first + 1)
    return "\n".join(lines)


def _is_for_type_checkers(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom("__future__"):
            return True
        case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.If(ast.Name("TYPE_CHECKING"), _, []):
            return True
    return False


def _reads_the_flag(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "TYPE_CHECKING" for node in ast.walk(statement))
