"""Reading the Java-like expressions that VASSAL writes in braces. Nothing is ever run."""

import re
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"""(?P<space>\s+|/\*.*?\*/|//[^\n]*)
    | (?P<text>"(?:[^"\\\n]|\\.)*+")
    | (?P<value>'(?:[^'\\]|\\[^']{1,5}|\\')'|0[xX][0-9a-fA-F]+[lL]?(?![\w$])
        |(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?[lLfFdD]?(?![\w$]))
    | (?P<name>(?:\$[\w ]++\$|[\w$])++)
    | (?P<sign>>>>|<<|>>|[<>=!]=|[=!]~|&&|\|\||\+\+|--|@[a-z_]+|[-+*/%<>&|^!~?:,.()\[\]=;{}])""",
    re.VERBOSE | re.DOTALL,
)
_CAST = re.compile(r"\s*(?:int|long|short|byte|char|float|double|boolean|String|Integer|Object)\s*\)")
_BAD_ESCAPE = re.compile(r"""\\(?:[btnfr"'\\0-7]|u[0-9a-fA-F]{4}|(.))""")
_CONSTANTS = ("true", "false", "null", "void", "this")
_JAVA_CLASSES = re.compile(
    r"Math|String|Integer|Long|Double|Float|Boolean|Character|System|Arrays|Objects|javax?|org|VASSAL"
)
_TEXT_METHODS = re.compile(
    r"""charAt|compareTo\w*|concat|cont\w+|(starts|ends)With|equals\w*|(i|lastI)ndexOf|isEmpty|isBlank|length|matches
    |re(peat|place\w*)|split|strip\w*|substring|to(Lower|Upper)Case|toString|trim|intValue|""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSERS = {"(": ")", "[": "]", "?": ":"}


class ExpressionError(ValueError):
    """VASSAL could not evaluate this. The message says why."""


@dataclass
class Call:
    function: str
    arguments: list[str | None] = field(default_factory=list)
    """The text of each argument that is one string literal, and None for any other."""


@dataclass
class Reading:
    names: list[str] = field(default_factory=list)
    """The properties that it reads."""
    calls: list[Call] = field(default_factory=list)
    is_script: bool = False
    """It has statements or makes objects, and was not read."""


@dataclass
class _Bracket:
    sign: str
    position: int
    """Of the token before the argument that is being read."""
    call: Call | None = None


def read_expression(code: str) -> Reading:
    """What the text between the braces refers to. Raises `ExpressionError`."""
    tokens = _tokens(code)
    if any(text in (";", "new", "instanceof") for _, text in tokens):
        return Reading(is_script=True)
    reader = _Reader(tokens)
    wants_value = bool(tokens)
    for position in range(len(tokens)):
        wants_value = reader.value(position) if wants_value else reader.operator(position)
    if wants_value:
        raise ExpressionError(f"a value must follow {tokens[-1][1]}")
    if reader.brackets:
        sign = reader.brackets[-1].sign
        raise ExpressionError(f"a {sign} has no {_CLOSERS[sign]}")
    return reader.reading


def _tokens(code: str) -> list[tuple[str, str]]:
    tokens: list[tuple[str, str]] = []
    position = 0
    while position < len(code):
        match = _TOKEN.match(code, position)
        if match is None:
            problems = {'"': "a text has no closing quote", "'": "text needs double quotes"}
            raise ExpressionError(problems.get(code[position], f"{code[position]} has no meaning here"))
        kind, position = str(match.lastgroup), match.end()
        if kind == "sign" and code.startswith("/*", match.start()):
            raise ExpressionError("a comment has no end")
        if kind == "text" and (escape := "".join(_BAD_ESCAPE.findall(match[0]))):
            raise ExpressionError(f"a backslash before {escape[0]} must be doubled")
        if match[0] == "(" and (cast := _CAST.match(code, position)) and not _ends_in_name(tokens):
            position = cast.end()
        elif kind != "space":
            tokens.append((kind, match[0]))
    return tokens


def _ends_in_name(tokens: list[tuple[str, str]]) -> bool:
    return bool(tokens) and tokens[-1][0] == "name"


class _Reader:
    """Values and operators must take turns. Each step returns whether a value is wanted next."""

    def __init__(self, tokens: list[tuple[str, str]]) -> None:
        self.tokens = [*tokens, ("", "")]  # stands both after the last and before the first
        self.brackets: list[_Bracket] = []
        self.reading = Reading()

    def value(self, position: int) -> bool:
        kind, text = self.tokens[position]
        before, after = self.tokens[position - 1][1], self.tokens[position + 1][1]
        if before == "." and kind != "name":
            raise ExpressionError("a name must follow the dot")
        if kind == "name":
            if text[0].isdigit() and "$" not in text:
                raise ExpressionError(f'{text} starts with a digit: read it with GetProperty("{text}")')
            # A property's value is text or a number, so what has another member must be a class.
            is_class = after == "." and (
                _JAVA_CLASSES.fullmatch(text)
                or (text[0].isupper() and not _TEXT_METHODS.fullmatch(self.tokens[position + 2][1]))
            )
            if not (before == "." or after == "(" or is_class or text in _CONSTANTS):
                self.reading.names.append(text)
        elif text == "(":
            self.brackets.append(_Bracket("(", position))
        elif text == ")" and before == "(" and self.brackets[-1].call is not None:
            self.brackets.pop()
            return False
        elif kind == "sign" and text not in ("!", "-", "+", "~", "++", "--"):
            raise ExpressionError(f"a value must come before {text}")
        return kind == "sign"

    def operator(self, position: int) -> bool:
        kind, text = self.tokens[position]
        before_kind, before = self.tokens[position - 1]
        if text == "=":
            raise ExpressionError("= assigns a value: compare with ==")
        if text == "(" and before_kind == "name":
            call = Call(before)
            if self.tokens[position - 2][1] != ".":
                self.reading.calls.append(call)
            self.brackets.append(_Bracket("(", position, call))
        elif kind != "sign" or text in ("(", "!", "~", "{", "}"):
            raise ExpressionError(f"an operator must come between {before} and {text}")
        elif text in ("[", "?"):
            self.brackets.append(_Bracket(text, position))
        elif text in (")", "]", ":", ","):
            self._close(position)
        return text not in (")", "]", "++", "--")

    def _close(self, position: int) -> None:
        text = self.tokens[position][1]
        bracket = self.brackets.pop() if self.brackets else None
        if bracket is None or not (text == _CLOSERS[bracket.sign] or (text == "," and bracket.call)):
            open_one = f"a {bracket.sign} has no {_CLOSERS[bracket.sign]}" if bracket and text != "," else ""
            raise ExpressionError(open_one or f"there is a stray {text}")
        if bracket.call is not None:
            kind, last = self.tokens[position - 1]
            is_literal = kind == "text" and position == bracket.position + 2
            bracket.call.arguments.append(re.sub(r'\\(["\\])', r"\1", last[1:-1]) if is_literal else None)
            if text == ",":
                self.brackets.append(_Bracket("(", position, bracket.call))
