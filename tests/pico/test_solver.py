"""The solver gives the same answers under CircuitPython as on the PC."""

import pytest

from game.rules import NONE, TWO, Rules, level_rules, score
from game.solver.dodger import dodge, witness
from game.solver.riddle import compose
from game.solver.search import FAIR, WEAK, Solver
from game.solver.verdict import judge
from tests.game.solver.positions import pegs_of, rows_of
from tools.benchmarks.solver import Question, run_on_chip

EASY, MEDIUM, HARD = map(level_rules, ("easy", "medium", "hard"))


def hint(rules, code, guesses, *arguments):
    history = [(guess, *score(pegs_of(code), guess)) for guess in map(pegs_of, guesses.split())]
    return Question(Solver.hint, rules, history, (len(history) + 1 >= rules.rows, *arguments))


QUESTIONS = [
    hint(EASY, "3632", "1123"),  # in the book
    hint(MEDIUM, "8251", "1122"),  # searched on a sample
    hint(MEDIUM, "8251", "1122 3345", WEAK, 2**31 + 5),
    hint(HARD, "82517", "11223 45678", FAIR, 77),
    hint(Rules(3, 5, 4, NONE, True), "_41", "123 111 222"),  # the last row
    hint(Rules(6, 8, 12, TWO, True), "8_2_51", "__1122 88_551 521_8_"),  # the widest sets
    Question(Solver.hint, level_rules("tabletop"), rows_of("1111=3,0"), ()),  # no code fits
    Question(compose, EASY, None, (2**24 - 1,)),
    Question(compose, Rules(3, 3, 4, TWO, True), None, (0,)),
    Question(dodge, HARD, [], (pegs_of("11223"), 2**24 - 1)),  # on a sample
    Question(dodge, Rules(3, 5, 4, NONE, True), rows_of("123=0,1"), (pegs_of("_41"), 5)),
    Question(witness, EASY, rows_of("1122=1,0"), (77,)),
    Question(judge, EASY, rows_of("1123=1,1 2434=0,2"), (pegs_of("5512"), False)),
    Question(judge, HARD, rows_of("11223=0,1"), (pegs_of("45566"), False, True)),  # strict, on a sample
    Question(judge, MEDIUM, [], (pegs_of("5512"), False)),
]


@pytest.mark.pico
def test_every_answer_matches_the_pc():
    _, *reports = run_on_chip(QUESTIONS, beside_the_game=False)
    assert [report["answer"] for report in reports] == [question.answer() for question in QUESTIONS]
