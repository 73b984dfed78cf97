"""What the validator says of an edited map that it did not say before, and whether that points at the edit."""

import re
from unittest import mock

from scengen.diagnostics import Severity
from scengen.triplea.checks import check_triplea_map, geography


def errors(specimen):
    with mock.patch.object(
        geography, "drawn", return_value=None
    ):  # measuring is slow, and never gives an error
        found = check_triplea_map(specimen.game)
    return [each for whole in found for each in whole.parts or (whole,) if each.severity is Severity.ERROR]


def new_errors(specimen, edit, before):
    known = {(each.code, each.message) for each in before}
    with specimen.edited(edit):
        return [each for each in errors(specimen) if (each.code, each.message) not in known]


def points_at(specimen, edit, found):
    """ "line" if an error, or a place that it quotes, is on the edited line.

    Where the edit took something away, that line may have nothing left to point at. It is then "cause" if the error
    is in the same attachment or rule, or names what the line used to declare.
    """
    lines, name = specimen.lines(edit.file), edit.file.rpartition("/")[2]
    spans = [span for each in found for span in (each.at, *(span for span, _ in each.related))]
    marked = {span.line for span in spans if span.file.endswith(name)}
    if marked.intersection(range(edit.line, edit.line + edit.new.count("\n") + 1)):
        return "line"
    old = lines[edit.line - 1]
    lost = set(re.findall(r'"([^"]+)"', old) or [re.split("[=:(<]", old)[0].strip(" -")])
    lost = {each for each in lost if f'"{each}"' not in edit.new}
    if any(lost.intersection(each.subjects) or name == "map.yml" == each.at.file[-7:] for each in found):
        return "cause"
    opening = re.compile(r"<(attachment|attatchment|productionRule|repairRule|variable) ")
    starts = [number for number, line in enumerate(lines, 1) if opening.search(line)] + [len(lines)]
    start = max((number for number in starts if number <= edit.line), default=0)
    end = min(number for number in starts if number >= edit.line + 1 or number == len(lines))
    is_inside = start and edit.kind.startswith(("option", "attachment", "cost", "result"))
    return "cause" if is_inside and marked.intersection(range(start, end)) else ""
