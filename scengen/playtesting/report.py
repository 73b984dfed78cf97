"""A summary in words, and as one HTML page with plots."""

from collections.abc import Iterable, Iterator, Mapping

from scengen.board import Layout
from scengen.markup import render
from scengen.playtesting.statistics import SIGNIFICANT
from scengen.playtesting.summary import Summary, against_the_odds, p_value
from scengen.ruleset.wording import counted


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


def report_html(
    title: str,
    summary: Summary,
    against: Summary | None,
    *,
    layout: Layout,
    territories: Iterable[str],
    colours: Mapping[str, str],
) -> str:
    """The page. `colours` has one for each side."""
    return render(
        "playtesting/templates/report.html",
        title=title,
        lines=report_lines(summary, against),
        summary=summary,
        layout=layout,
        territories=territories,
        colours=colours,
    )
