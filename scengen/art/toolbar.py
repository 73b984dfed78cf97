"""The small drawings in `icons/`, for an engine's toolbar."""

from pathlib import Path

from scengen.art.raster import rasterise

_FOLDER = Path(__file__).parent / "icons"

ICONS: tuple[str, ...] = tuple(sorted(path.stem for path in _FOLDER.glob("*.svg")))


def icon_png(name: str, size: int = 24) -> bytes:
    """One of `ICONS` as a square PNG."""
    drawing = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    return rasterise(drawing.replace("<svg ", f'<svg width="{size}" height="{size}" ', 1))
