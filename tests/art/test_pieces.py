import io
from itertools import combinations

import numpy as np
import pytest
from lxml import etree
from PIL import Image

from scengen import art
from scengen.art.chits import Chit, chit_png

RED, GREEN = "#c2705f", "#7f9a56"


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA")).astype(int)


CARD_SCENES = {"explosion", "money", "plague", "snow", "storm", "torch", "treaty"}


@pytest.mark.parametrize("picture", [picture for picture in art.PICTURES if picture not in CARD_SCENES])
def test_a_picture_takes_its_owners_colour_and_is_not_cut_off(picture):
    red, green = (pixels(art.unit_png(picture, colour, size=96)) for colour in (RED, GREEN))
    assert (red[..., 0] - green[..., 0] > 20).sum() > 400
    rim = np.concatenate([red[0], red[-1], red[:, 0], red[:, -1]])
    assert not ((rim[:, 3] > 200) & (rim[:, :3].max(axis=1) < 100)).any()


def test_no_two_pictures_look_alike_at_board_size():
    drawn = {picture: pixels(art.unit_png(picture, RED)) for picture in art.PICTURES}
    assert len(drawn) == 213
    for one, other in combinations(drawn, 2):
        assert (abs(drawn[one] - drawn[other]).max(axis=2) > 60).sum() > 300, (one, other)


@pytest.mark.parametrize(
    ("spelling", "picture"),
    [
        ("armour", "tank"),
        ("Flak", "anti-aircraft gun"),
        ("aaGun", "anti-aircraft gun"),
        ("NAVAL_BASE", "naval base"),
    ],
)
def test_other_names_find_the_same_drawing(spelling, picture):
    assert picture in art.PICTURES
    assert art.unit_png(spelling, RED) == art.unit_png(picture, RED)


@pytest.mark.parametrize(("name", "letters"), [("war wombat", "WW"), ("warlock", "War"), ("<&>", "?")])
def test_an_unknown_picture_is_a_lettered_disc(name, letters):
    assert not art.has_picture(name)
    assert "".join(etree.fromstring(art.unit_svg(name, RED)).itertext()) == letters


def test_condition_badge_and_figures_each_show():
    looks = [
        art.unit_png("naval base", RED),
        art.unit_png("naval base", RED, condition="damaged"),
        art.unit_png("naval base", RED, condition="disabled"),
        art.unit_png("naval base", RED, badge="27"),
        art.unit_png("naval base", RED, badge="28"),
        art.counter_png("tank", RED),
        art.counter_png("tank", RED, "3-3-2"),
        art.counter_png("tank", RED, "4-3-2"),
    ]
    assert len(set(looks)) == len(looks)


def test_markup_in_a_badge_or_figures_stays_text():
    svg = art.counter_svg("tank", RED, '</text>"&', badge="<b>\x01")
    assert [text.text for text in etree.fromstring(svg).iter("{*}text")] == ["<b> ", '</text>"&']


def test_a_roundel_has_its_first_colour_outermost():
    row = pixels(art.flag_png(["#0000ff", "#ffffff", "#ff0000"], 96))[48]
    assert [tuple(row[x][:3]) for x in (12, 26, 48)] == [(0, 0, 255), (255, 255, 255), (255, 0, 0)]


@pytest.mark.parametrize("text", ["Łódź harbour", "Москва 2", "Θεσσαλονίκη"])
@pytest.mark.parametrize("family", [*art.FONT_FILES, "No Such Font"])
def test_every_font_leaves_ink_about_as_wide_as_measured(family, text):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="60">'
        f'<text x="5" y="45" font-size="40" font-family="{family}">{text}</text></svg>'
    )
    inked = np.flatnonzero(pixels(art.rasterise(svg))[..., 3].any(axis=0))
    measured = art.text_width(text, 40, family if family in art.FONT_FILES else art.LABEL_FONT)
    assert inked[-1] - inked[0] == pytest.approx(measured, rel=0.05)


@pytest.mark.parametrize("name", art.ICONS)
def test_a_toolbar_icon_has_the_size_asked_for(name):
    icon = pixels(art.icon_png(name, 20))
    assert icon.shape == (20, 20, 4)
    assert (icon[..., 3] > 128).sum() > 60


def test_letters_that_no_font_has_are_named():
    assert art.missing_letters("Łódź, Москва, 東京東") == "東京"


def test_a_long_name_stays_inside_its_counter_s_rim():
    bare, named = (
        pixels(chit_png(Chit("infantry", "", RED, "", name, "3-4", 1, 1, False, False), 192))
        for name in ("", "Household Cavalry")
    )
    inked = np.flatnonzero((bare != named).any(axis=(0, 2)))
    assert inked[0] >= 10 and inked[-1] <= 182
