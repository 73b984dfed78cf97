"""What the headings of a spreadsheet's columns mean."""

import re

TABLES = ("setup", "units", "borders")
SPACE = ("space", "territory", "hex", "name")
NAME_COLUMNS = {"setup": SPACE, "units": ("unit", "name"), "borders": SPACE}
START_KEYS = (
    *("owner", "income", "factory", "air base", "naval bases", "victory points", "belongs to", "output"),
    *("home site", "triplea", "vassal"),
)
LISTS = (
    *(
        "naval bases",
        "supports",
        "targets",
        "lifts",
        "slips through",
        "repairs",
        "built in",
        "needs",
        "bought by",
    ),
    *("borders", "coasts"),
)
PROSE, REMARKS = (
    ("text", "plural", "picture", "image"),
    ("notes", "note", "comment", "comments", "remark", "remarks"),
)
NAMING = ("owner", "force", "factory", "air base", "belongs to", "based on", "becomes", "captured as")
FORCE, UNIT_MARK, SEA = "force", "unit: ", ("sea", "sea zone", "water")
WHOLE = re.compile(r"-?[1-9][0-9]{0,8}|0")
