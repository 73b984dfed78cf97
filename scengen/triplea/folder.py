"""A lowered game as the files of a map folder, laid out so that TripleA 1.9 and today's both accept it."""

from collections.abc import Mapping

from scengen.board import BoardArt, Layout
from scengen.loader.yaml_writer import yaml_text
from scengen.markup import escaped
from scengen.storage.naming import slug
from scengen.triplea.attachment import joined
from scengen.triplea.board_files import board_files
from scengen.triplea.kept.original import Original, art_files, original_of
from scengen.triplea.lower import Lowered, folder_name
from scengen.triplea.lower.purchase_window import purchase_tabs, tooltip
from scengen.triplea.lower.restoring import map_name
from scengen.triplea.lower.target import Target
from scengen.triplea.names import objectives_prefix
from scengen.triplea.pictures import flag_files, notice_files, unit_files
from scengen.triplea.properties import properties_bytes


def map_files(lowered: Lowered, layout: Layout, art: BoardArt, notes: str) -> dict[str, bytes]:
    """By their paths inside the folder. `notes` is HTML."""
    target, game = lowered.target, lowered.target.game
    original = original_of(game)
    if lowered.kept is None or original is None:
        name, files = folder_name(game), board_files(target, layout, art)
        target.document.set_notes(notes)
        xml, notes_file = target.document.to_bytes(), notes.encode("utf-8")
    else:
        name, files = map_name(game), _original_files(target, original)
        notes_file = (original.read_notes() or b"") + (notes.encode("utf-8") if game.about.variants else b"")
        xml = lowered.kept.to_bytes()
    files = flag_files(target) | files | unit_files(target, files) if _needs_art(lowered) else files
    files |= notice_files(target)
    for path, entries in (_text_files(target) | (_tabs(target) if original is None else {})).items():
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


def _text_files(target: Target) -> dict[str, Mapping[str, str]]:
    pieces = target.pieces.by_name.values()
    return {
        "notifications.properties": target.texts.notifications,
        "actionstext.properties": target.texts.actions,
        "tooltips.properties": {
            key: text for piece in pieces for key, text in tooltip(target, piece).items()
        },
        "objectives.properties": _objectives(target),
    }


def _tabs(target: Target) -> dict[str, Mapping[str, str]]:
    """Each power's purchase window. An imported game keeps its own."""
    files: dict[str, Mapping[str, str]] = {}
    for power in target.game.turn_order:
        tabs = purchase_tabs(target, power)
        entries = {"use_default_tabs": "false", "number_of_tabs": str(len(tabs))}
        for number, (name, types) in enumerate(tabs.items(), start=1):
            entries |= {f"tab_name.{number}": name, f"tab_units.{number}": joined(types)}
        path = f"production_tabs.{target.player(power)}.properties"
        files[path] = {f"production_tabs.{key}": value for key, value in entries.items() if tabs}
    return files


def _objectives(target: Target) -> dict[str, str]:
    """The list of dates is long, so it comes last."""
    lines = sorted(target.texts.objectives, key=lambda line: line[0] == "Date")
    game, holder = objectives_prefix(target.game.title), target.player(target.game.turn_order[0])
    entries = {"Objectives.Panel.Name": "Rules and date"} if lines else {}
    for number, heading in enumerate(dict.fromkeys(line[0] for line in lines), start=1):
        shown: dict[str, list[str]] = {}
        for _, condition, text in (line for line in lines if line[0] == heading):
            shown.setdefault(condition, []).append(escaped(text))
        entries[f"{game}.TABLEGROUP.{number:02};{heading}"] = ";".join(shown)
        entries |= {f"{game}.{holder};{condition}": "<br>".join(texts) for condition, texts in shown.items()}
    return entries
