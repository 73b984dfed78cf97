"""The properties files of a map folder that hold what players read: dialogs, tooltips and tabs."""

from collections.abc import Mapping

from scengen.markup import escaped
from scengen.triplea.attachment import joined
from scengen.triplea.lower.purchase_window import purchase_tabs, tooltip
from scengen.triplea.lower.target import Target
from scengen.triplea.names import objectives_prefix


def text_files(target: Target) -> dict[str, Mapping[str, str]]:
    """The entries of each file, by its name. An imported game keeps its own purchase window."""
    pieces = target.pieces.by_name.values()
    return {
        "notifications.properties": target.texts.notifications,
        "actionstext.properties": target.texts.actions,
        "tooltips.properties": {
            key: text for piece in pieces for key, text in tooltip(target, piece).items()
        },
        "objectives.properties": _objectives(target),
        **({} if target.game.is_imported else _tabs(target)),
    }


def _tabs(target: Target) -> dict[str, Mapping[str, str]]:
    """Each power's purchase window."""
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
