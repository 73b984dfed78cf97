"""The texts that go with a release."""

import hashlib
from collections.abc import Mapping, Sequence

from scengen.art.choosing import picture_credits
from scengen.compare import Difference
from scengen.game import Game

CHECKSUMS = "SHA256SUMS"

_PURPOSES = {
    "-master.zip": "The TripleA map. Put it, still zipped, in TripleA's downloadedMaps folder.",
    ".vmod": "The VASSAL module. Open it with File > Open Module.",
    ".html": "The rules, to read in a browser or to print.",
    "-source.zip": "The sources. `scengen build` builds them, and a variant can name them as its `base`.",
}


def readme(game: Game, version: str, names: Sequence[str], *, with_base: bool) -> str:
    descriptions = [game.scenario.description, *(variant.description for variant in game.variants)]
    paragraphs = [f"{game.title}, version {version}", *filter(None, descriptions)]
    if not with_base and game.scenario.imported:
        base = f'"{game.scenario.title}" of the TripleA map {game.scenario.imported.map_name}'
        getting = (
            "Download that map in TripleA, or put its zip beside this release."
            if game.sources.foreign
            else f'Import that game with `scengen import` into a folder "{game.sources.name}" beside this release.'
        )
        paragraphs.append(
            f"This release holds only changes to {base}, and none of that map's files. {getting}"
        )
    paragraphs.append("To put the game where TripleA finds it, run `scengen install` on this folder.")
    for name in names:
        paragraphs += [f"{name}\n    {purpose}" for end, purpose in _PURPOSES.items() if name.endswith(end)]
    return "\n\n".join(paragraphs) + "\n"


def list_of_differences(game: Game, differences: Sequence[Difference]) -> str:
    if not game.variants:
        return f"{game.title} is a game in its own right, with no base to differ from.\n"
    lines = [f"- {difference.text}" for difference in differences] or ["Nothing that changes play."]
    return f"How {game.title} differs from {game.scenario.title}:\n\n" + "\n".join(lines) + "\n"


def credits_text(game: Game) -> str:
    scenario = game.scenario
    origin = (
        [f"From the TripleA map {scenario.imported.map_name}, by its authors."] if scenario.imported else []
    )
    parts = [(scenario.title, [*origin, *scenario.credits, _licence(scenario.licence)])]
    if game.map.credits:
        parts.append((f"The map {game.map.title}".strip(), list(game.map.credits)))
    parts += [(each.title, [*each.credits, _licence(each.licence)]) for each in game.variants]
    parts.append(
        (
            "Made with scengen",
            [
                "Its pieces and cards are under the MIT licence.",
                *picture_credits(game.ruleset),
                "The rulebook's fonts, Alegreya, Barlow and Cinzel, are under the SIL Open Font License 1.1.",
            ],
        )
    )
    return "\n".join(f"{title}\n" + "".join(f"    {line}\n" for line in lines) for title, lines in parts)


def checksums(files: Mapping[str, bytes]) -> str:
    """As `sha256sum --check` reads them."""
    return "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))


def _licence(licence: str | None) -> str:
    return f"Licence: {licence or 'not stated'}."
