"""One first round of a published game, for both engines. Every die shows 1."""

GAME = "ww2global40_2nd_edition"
SITES = {
    "Germans": "Germany", "Russians": "Russia", "Japanese": "Japan", "Americans": "Eastern United States",
    "Chinese": "Szechwan", "British": "United Kingdom", "UK_Pacific": "India", "Italians": "Southern Italy",
    "ANZAC": "New South Wales",
}  # fmt: skip
POWERS = [*SITES, "French"]  # which loses its capital before it can buy
PURCHASES = {power: {"infantry": 2} for power in SITES} | {"Germans": {"infantry": 2, "armour": 2}}
ATTACKS = {
    "Germans": [
        ("Holland Belgium", "France", {"infantry": 4, "artillery": 2, "armour": 3}),
        ("Western Germany", "France", {"infantry": 3, "mech_infantry": 4, "artillery": 1}),
        ("Greater Southern Germany", "Yugoslavia", {"infantry": 6, "artillery": 2}),
    ],
    "Japanese": [("Jehol", "Chahar", {"infantry": 1}), ("Shantung", "Anhwe", {"infantry": 1})],
    "Chinese": [("Suiyuyan", "Chahar", {"infantry": 2})],
    "Italians": [("Northern Italy", "Southern France", {"infantry": 2, "artillery": 2, "armour": 1})],
}
MARCHES = {
    "Germans": [("Norway", "Finland", {"infantry": 1}), ("Romania", "Bulgaria", {"infantry": 1})],
    "British": [("West India", "Eastern Persia", {"infantry": 1})],
}
