"""The plain drawings of the windows and of the marks on counters."""

from scengen import art

_BADGES = {
    "moved": '<circle cx="9" cy="9" r="8" fill="#ffec78" stroke="#222"/>'
    '<path d="M5 9.5l3 3l5-6.5" fill="none" stroke="#222" stroke-width="2.2"/>',
    "out": '<circle cx="9" cy="9" r="8" fill="#2c5d8f" stroke="#fff"/>'
    '<path d="M4.5 9h9" stroke="#fff" stroke-width="2.5"/>',
    "picked": '<circle cx="9" cy="9" r="8" fill="#c8281e" stroke="#fff"/>'
    '<path d="M5 13l8-8M8 5h5v5" fill="none" stroke="#fff" stroke-width="2"/>',
    "active": '<circle cx="9" cy="9" r="8" fill="#2e7d46" stroke="#fff"/>'
    '<path d="M10 2 5 10h4l-1 6 5-8H9z" fill="#fff"/>',
    "cut": '<path d="M9 1l8 16H1z" fill="#c8281e" stroke="#fff"/>'
    '<path d="M9 6v6m0 1.500v2" stroke="#fff" stroke-width="2"/>',
    "hit": '<path d="M9 0l2 5l6-3l-3 6l4 3l-5 1l1 6l-5-4l-5 4l1-6l-5-1l4-3l-3-6l6 3z" '
    'fill="#e8401c" stroke="#ffec78"/>',
}


def badge_png(name: str) -> bytes:
    return _png(_BADGES[name], (18, 18))


def blank_png(size: int) -> bytes:
    return _png("", (size, size))


def plate_png(size: tuple[int, int], colour: str) -> bytes:
    width, height = size
    shape = f'x="1" y="1" width="{width - 2}" height="{height - 2}" rx="6"'
    return _png(f'<rect {shape} fill="{colour}" stroke="#20262a"/>', size)


def _png(content: str, size: tuple[int, int]) -> bytes:
    return art.rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{content}</svg>'
    )
