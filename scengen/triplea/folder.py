"""A lowered game as the files of a map folder, laid out so that TripleA 1.9 and today's both accept it."""

from scengen.board import BoardArt, Layout
from scengen.loader.yaml_writer import yaml_text
from scengen.storage.naming import slug
from scengen.triplea.board_files import board_files
from scengen.triplea.kept.original import Original, art_files, original_of
from scengen.triplea.lower import Lowered, folder_name
from scengen.triplea.lower.restoring import map_name
from scengen.triplea.lower.target import Target
from scengen.triplea.pictures import flag_files, notice_files, unit_files
from scengen.triplea.properties import properties_bytes
from scengen.triplea.text_files import text_files


def map_files(lowered: Lowered, layout: Layout, art: BoardArt, notes: str) -> dict[str, bytes]:
    """By their paths inside the folder. `notes` is HTML."""
    target, game = lowered.target, lowered.target.game
    original = original_of(game)
    if lowered.kept is None or original is None:
        target.document.set_notes(notes)
        name, xml, notes_file = folder_name(game), target.document.to_bytes(), notes.encode("utf-8")
        # The board comes last, since it may still be being painted.
        files = _with_pictures(lowered, {}) | board_files(target, layout, art)
    else:
        name, files = map_name(game), _with_pictures(lowered, _original_files(target, original))
        notes_file = (original.read_notes() or b"") + (notes.encode("utf-8") if game.about.variants else b"")
        xml = lowered.kept.to_bytes()
    for path, entries in text_files(target).items():
        if entries:
            files[path] = (files[path] + b"\n" if path in files else b"") + properties_bytes(entries)
    stem = slug(game.title)
    files[f"games/{stem}.xml"] = xml
    if notes_file:
        files[f"games/{stem}.notes.html"] = notes_file
    index = {"map_name": name, "games": [{"game_name": game.title, "file_name": f"{stem}.xml"}]}
    return {"map.yml": yaml_text(index).encode("utf-8")} | {
        f"map/{path}": data for path, data in files.items()
    }


def _with_pictures(lowered: Lowered, own: dict[str, bytes]) -> dict[str, bytes]:
    """`own` has an imported map's files."""
    target = lowered.target
    files = flag_files(target) | own | unit_files(target, own) if _needs_art(lowered) else own
    return files | notice_files(target)


def _needs_art(lowered: Lowered) -> bool:
    pieces = lowered.target.pieces.by_name.values()
    has_new_players = lowered.target.logic.is_used or bool(lowered.target.new_powers)
    return has_new_players or any(piece.picture or piece.look_alike for piece in pieces)


def _original_files(target: Target, original: Original) -> dict[str, bytes]:
    with original.open_art() as folder:
        files = art_files(folder)
    colours = {f"color.{power}": target.game.colour(power).removeprefix("#") for power in target.new_powers}
    colours |= {f"color.{target.logic.hidden_player}": "ffffff"} if target.logic.is_used else {}
    if colours:
        files["map.properties"] = files.get("map.properties", b"") + b"\n" + properties_bytes(colours)
    return files
