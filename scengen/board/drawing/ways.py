"""Reading a recipe, and drawing it in the way that it asks for."""

from pathlib import Path

from scengen.board.drawing.geography.stages import draw_geography
from scengen.board.drawing.hexes import draw_hexes
from scengen.board.drawing.outcome import Drawing
from scengen.board.drawing.recipe import Recipe
from scengen.diagnostics import Finding, InputError, raise_on_errors
from scengen.loader.versions import check_format
from scengen.loader.yaml_reader import read_yaml
from scengen.model.reading import read_model


def read_recipe(path: Path) -> tuple[Recipe, list[Finding]]:
    """A recipe, and the warnings about its file. Raises `InputError`."""
    findings: list[Finding] = []
    tree = read_yaml(path, findings)
    check_format(tree, findings)
    recipe = read_model(Recipe, tree, findings)
    if recipe is None:
        raise InputError(findings)
    return recipe, raise_on_errors(findings)


def draw_outlines(recipe: Recipe, folder: Path) -> Drawing | None:
    """`None` if the recipe has no source of outlines. Raises `InputError`."""
    if recipe.geography and recipe.size:
        return draw_geography(recipe.geography, recipe.size)
    if recipe.hexes:
        return draw_hexes(recipe.hexes)
    if recipe.picture:
        from scengen.board.drawing.painted import draw_painted  # SciPy is slow to import

        return draw_painted(recipe.picture, recipe.size, folder)
    if recipe.outlines:
        from scengen.board.drawing.named_shapes import draw_named_shapes

        return draw_named_shapes(recipe.outlines, recipe.size, folder)
    return None
