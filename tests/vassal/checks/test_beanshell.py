import random

import pytest

from scengen.vassal.checks.beanshell import Call, ExpressionError, read_expression


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("", []),
        ('A > 1 ? (B ? "x" : C) : -2.5e3', ["A", "B", "C"]),
        ('("" + A).contains("|" + B) && !C.isEmpty()', ["A", "B", "C"]),
        ("Math.max(0, (int) A) /* B */", ["A"]),
        ("A =~ \"x\\\\d\" @and Länge != 'c' || true", ["A", "Länge"]),
        ('A.split(",")[B] == $C$', ["A", "B", "$C$"]),
    ],
)
def test_the_properties_of_an_expression_are_found(code, names):
    assert read_expression(code).names == names


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("A = 1", "compare with =="),
        ("(A + 1", r"\( has no \)"),
        ("A + 1)", r"stray \)"),
        ("A ? 1", r"\? has no :"),
        ("Main Map", "between Main and Map"),
        ('"open', "closing quote"),
        ("A == 'Red'", "double quotes"),
        ('A =~ "\\d"', "must be doubled"),
        ("A && || B", r"before \|\|"),
        ("Random(1,)", r"before \)"),
        ("2nd + 1", "GetProperty"),
    ],
)
def test_a_mistake_of_syntax_is_explained(code, reason):
    with pytest.raises(ExpressionError, match=reason):
        read_expression(code)


def test_only_a_whole_literal_counts_as_a_known_argument():
    calls = read_expression('Sum("A", "{B == \\"x\\"}") + Count("a" + C) + CountZone()').calls
    assert calls == [Call("Sum", ["A", '{B == "x"}']), Call("Count", [None]), Call("CountZone", [])]


def test_depth_is_no_limit():
    assert read_expression("(" * 5_000 + "A" + ")" * 5_000).names == ["A"]


def test_a_random_expression_is_read_and_refused_once_a_bracket_is_lost():
    chance = random.Random(1)
    forms = ["({} + {})", "({} ? {} : 0)", "Random({}, {})", "(!{} && -{})", "({}).equals({})"]

    def expression(depth):
        if depth == 0:
            return chance.choice(["A", "7", '"text"'])
        return chance.choice(forms).format(expression(depth - 1), expression(chance.randrange(depth)))

    for _ in range(200):
        code = expression(4)
        assert read_expression(code).names == ["A"] * code.count("A")
        lost = chance.choice([at for at, sign in enumerate(code) if sign in "()"])
        with pytest.raises(ExpressionError):
            read_expression(code[:lost] + code[lost + 1 :])
