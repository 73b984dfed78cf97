"""An imported game as a TripleA map again."""


from scengen.game.naming import slug
from scengen.loader.yaml_writer import yaml_text
from scengen.triplea.lift.original import art_files, open_art, read_kept
from scengen.triplea.lift.restoring import map_name, restore


def files(game):
    kept = read_kept(game)
    findings = restore(game, kept)
    with open_art(game) as folder:
        out = {f"map/{n}": c for n, c in art_files(folder).items()}
    stem = slug(game.title)
    out[f"map/games/{stem}.xml"] = kept.to_bytes()
    out["map.yml"] = yaml_text(
        {"map_name": map_name(game), "games": [{"game_name": game.title, "file_name": stem + ".xml"}]}
    ).encode()
    return out, findings
