"""A summary in words, and as one HTML page with plots."""

from collections.abc import Iterator, Mapping
from html import escape

from scengen.board import Layout
from scengen.game import Game
from scengen.playtesting.statistics import SIGNIFICANT
from scengen.playtesting.summary import Summary, against_the_odds, p_value
from scengen.rules.wording import counted

_PLOT = (640, 240)
_STYLE = (
    "body{font:16px/1.5 sans-serif;max-width:60em;margin:2em auto;padding:0 1em}pre{white-space:pre-wrap}"
    "td{padding:.1em .6em;border-bottom:1px solid #ddd}td+td{text-align:right}table{border-collapse:collapse}"
)


def report_lines(summary: Summary, against: Summary | None = None) -> Iterator[str]:
    setting = summary.setting
    yield f"{setting.game}: {summary.finished} AI games, {summary.at_limit} to the limit of {setting.rounds} rounds"
    yield f"({setting.ai} AI, TripleA {setting.engine}. People play differently.)"
    if is_played := setting.ai != "passive":
        yield from _standing_lines(summary)
    if summary.chances:
        odd = against_the_odds(summary)
        yield (
            f"Of {len(summary.chances)} events, {len(summary.chances) - len(odd)} fired as often as the rulebook's "
            f"chances say, within sampling error{'; not ' + ', '.join(odd) if odd else ''}."
        )
    for record in summary.failures:
        yield f"Not counted: game {record.id} ended in a {record.ending}: {record.log.strip().partition(chr(10))[0]}"
    if is_played and summary.never_bought:
        yield f"Never bought: {', '.join(summary.never_bought)}."
    if summary.untested:
        yield f"These games do not test: {'; '.join(summary.untested)}."
    if against is not None:
        yield ""
        yield from report_lines(against)
        yield ""
        for each in summary.sides:
            chance = p_value(summary, against, each.side)
            verdict = "more than noise" if chance < SIGNIFICANT else "within noise"
            yield f"The difference for {each.side} is {verdict} (Fisher's exact test, p = {chance:.2g})."


def _standing_lines(summary: Summary) -> Iterator[str]:
    for each in summary.sides:
        yield (
            f"  {each.side}: won {each.wins}, led in production at the limit {each.leads}: ahead in "
            f"{each.share_ahead:.0%} (95% interval {each.interval[0]:.0%} to {each.interval[1]:.0%})"
        )
    if level := summary.finished - sum(each.wins + each.leads for each in summary.sides):
        yield f"  No one side was ahead in {counted(level, 'game')}."
    yield (
        f"It is lopsided: it favours {summary.favours}."
        if summary.favours
        else "No side leads by more than noise."
    )
    for capital, shares in summary.threats.items():
        if usual := next((n for n, share in enumerate(shares, start=1) if share >= 0.5), None):
            share = shares[usual - 1]
            yield f"By round {usual}, an enemy has taken {capital} or land next to it in {share:.0%} of games."


def report_html(game: Game, layout: Layout, summary: Summary, against: Summary | None) -> str:
    parts = [
        f"<h1>AI games of {escape(game.title)}</h1><pre>{escape(chr(10).join(report_lines(summary, against)))}</pre>",
        f"<h2>Mean production by round</h2>{_production_plot(game, summary)}",
        "<p>A game that has been won does not count in later rounds.</p>",
        f"<h2>How often each territory changed hands</h2>{_change_map(game, layout, summary.changes)}",
        _threat_table(summary),
        _table("Units placed in a game", {name: f"{mean:.1f}" for name, mean in summary.placed.items()}),
        _event_table(summary),
        *(f"<h2>Game {escape(r.id)}: {r.ending}</h2><pre>{escape(r.log)}</pre>" for r in summary.failures),
    ]
    head = (
        f'<meta charset="utf-8"><meta name="generator" content="scengen"><title>{escape(game.title)}</title>'
    )
    return f"<!doctype html>{head}<style>{_STYLE}</style>{''.join(parts)}"


def _table(title: str, rows: Mapping[str, str]) -> str:
    cells = "".join(f"<tr><td>{escape(name)}<td>{value}" for name, value in rows.items())
    return f"<h2>{title}</h2><table>{cells}</table>" if rows else ""


def _event_table(summary: Summary) -> str:
    rows = {title: f"{summary.events.get(title, 0):.0%}" for title in summary.events | summary.chances}
    rows |= {title: f"{rows[title]}<td>{chance:.0%} computed" for title, chance in summary.chances.items()}
    return _table("Games in which each event fired", rows)


def _threat_table(summary: Summary) -> str:
    rounds = {"Round": "<td>".join(str(n + 1) for n in range(summary.setting.rounds))}
    rows = {name: "<td>".join(f"{share:.0%}" for share in shares) for name, shares in summary.threats.items()}
    return _table("Games in which an enemy has taken a capital, or land next to it", rows and rounds | rows)


def _production_plot(game: Game, summary: Summary) -> str:
    (width, height), series = (
        _PLOT,
        {side: values for side, values in summary.production.items() if len(values) > 1},
    )
    top = max((value for values in series.values() for value in values), default=0) or 1
    shapes = [
        f'<path d="M0 0V{height}H{width}" fill="none" stroke="#888"/><text x="-32" y="8">{top:.0f}</text>'
    ]
    for side, values in series.items():
        points = [
            (at * width / (len(values) - 1), height * (1 - value / top)) for at, value in enumerate(values)
        ]
        line, colour = " ".join(f"{x:.0f},{y:.0f}" for x, y in points), game.colour(game.sides[side][0])
        shapes.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="3"/>')
        shapes.append(f'<text x="{width + 6}" y="{points[-1][1]:.0f}">{escape(side)} {values[-1]:.0f}</text>')
        shapes += [f'<text x="{x - 4:.0f}" y="{height + 18}">{at}</text>' for at, (x, _) in enumerate(points)]
    return f'<svg viewBox="-36 -12 {width + 170} {height + 36}" font-size="13">{"".join(shapes)}</svg>'


def _change_map(game: Game, layout: Layout, changes: Mapping[str, float]) -> str:
    most, shapes = max(changes.values(), default=1), []
    for land in game.map.territories:
        lightness = 95 - 55 * changes.get(land, 0) / most
        title = f"<title>{escape(land)}: {changes.get(land, 0):.2f} a game</title>"
        shapes.append(
            f'<path d="{layout.spaces[land].svg_path}" fill="hsl(8 70% {lightness:.0f}%)">{title}</path>'
        )
    frame = f'viewBox="0 0 {layout.width} {layout.height}" style="background:#cfe0ea"'
    drawing = f'<svg {frame} stroke="#555" stroke-width="{layout.width / 1500:.1f}">{"".join(shapes)}</svg>'
    return f"{drawing}<p>The darkest changed hands {most:.1f} times a game.</p>"
