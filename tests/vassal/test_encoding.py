import random

import pytest

from scengen.vassal.encoding import (
    PieceFormatError,
    Trait,
    basic_piece,
    decode_piece,
    decode_sequence,
    encode_piece,
    encode_sequence,
    key_name,
    named_key,
)


def awkward_text(chance):
    return "".join(chance.choices("ab;,/\\'\t é", k=chance.randrange(6)))


def test_any_fields_survive_a_round_trip():
    chance = random.Random(1)
    for _ in range(3000):
        fields = [awkward_text(chance) for _ in range(chance.randint(1, 4))]
        delimiter = chance.choice(";,/\t")
        assert decode_sequence(delimiter, encode_sequence(delimiter, fields)) == fields


def test_any_piece_survives_a_round_trip():
    chance = random.Random(2)
    for _ in range(500):
        traits = [
            Trait("mark;" + awkward_text(chance), awkward_text(chance)) for _ in range(chance.randrange(4))
        ]
        traits.append(basic_piece(awkward_text(chance).replace("\t", ""), "a.png", "7"))
        assert decode_piece(encode_piece(traits)) == traits


def test_a_piece_is_written_as_the_engine_writes_it():
    traits = [Trait("prototype;Tank"), Trait("mark;Power", "Red"), basic_piece("Tank", "t.svg", "7")]
    assert (
        encode_piece(traits)
        == "+/null/prototype;Tank\tmark;Power\\\tpiece;;;t.svg;Tank/\tRed\\\tnull;0;0;7;0"
    )


def test_a_trait_gives_its_kind_and_fields():
    trait = basic_piece("a;b", "c.png")
    assert (trait.kind, trait.fields) == ("piece", ["", "", "c.png", "a;b"])


@pytest.mark.parametrize("text", ["", "piece;;;;", "+/null/piece;;;;", "+/null/mark;A\tpiece;;;;/null;0;0"])
def test_a_broken_piece_is_refused(text):
    with pytest.raises(PieceFormatError):
        decode_piece(text)


def test_only_a_named_key_has_a_name():
    assert [key_name(key) for key in (named_key("fire"), "68,130", "")] == ["fire", None, None]


def test_a_comma_cannot_be_in_a_key_name():
    with pytest.raises(ValueError, match="comma"):
        named_key("a,b")
