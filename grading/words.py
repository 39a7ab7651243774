"""Every sentence that grading says, each from a template and its parameters."""

from typing import Any, Literal

from knotline.grading.limits import PITH, WHOLE, Bound, Limit
from knotline.grading.messages import Message, joined
from knotline.grading.names import kind_name, side_name
from knotline.grading.rule_file import Measure

Doubt = Literal["close", "faint"]

TEMPLATES = {
    # Reasons
    "meets": "meets every limit of grade {grade}",
    "over": "{subject} is over grade {grade}'s {bound}",
    "under": "{subject} is under grade {grade}'s {bound}",
    "close": "{subject} is within measuring error of grade {grade}'s {bound}",
    "faint": "with faint knots and measuring error, {subject} is over grade {grade}'s {bound}",
    "forbidden": "{subject} is not allowed in grade {grade}",
    "pith": "pith is not allowed in grade {grade}",
    "awaits_number": "grade {grade} is withheld until {number} has come",
    "awaits_1_end": "grade {grade} is withheld until an end is seen free of pith",
    "awaits_2_ends": "grade {grade} is withheld until both ends are seen free of pith",
    "no_wide_side": "no wide side was seen",
    "lengths_differ": "its sides are {shortest} to {longest} mm long: a scale is wrong, or an end is missing",
    "not_detected": "the rule set limits {kind}, which this model does not detect",
    "on_side": "{side} side: {reason}",
    "at": "{subject} at {place} mm",
    # What a reason is about
    "knot_ratio": "knot ratio {amount}",
    "area_ratio": "defect area ratio {amount}",
    "small_per_100cm2": "small defect density {amount}",
    "largest_knot_mm": "a knot of {amount}",
    "largest_knot_ratio": "a knot of {amount} of the width",
    "edge_knot_ratio": "an edge knot of {amount} of the width",
    "crack_across_ratio": "a crack across {amount} of the width",
    "wane_depth_ratio": "wane over {amount} of the width",
    "kind_length": "{kind} of {amount}",
    "named": "{name} {amount}",
    # Explanations of limits
    "largest": "the greatest {measure} among {kinds}",
    "sum": "the summed {measure} of {kinds}",
    "crack_reach": "the farthest that a crack runs across the grain",
    "wane_reach": "the greatest depth of wane",
    "count": "the number of {kinds}",
    "of_number": "the board's {number}",
    "of_pith": "pith at the board's ends",
    "knots": "knots",
    "small": "small defects",
    "all": "all defects",
    "of_kinds": "defects of kind {kinds}",
    "window": "{subject} that touch any {window} mm of length",
    "zone_edge": "with their centre in the outer {share} of the width, each edge by itself",
    "zone_centre": "with their centre inside the outer {share} at each edge",
    "zone_near_edge": "within {distance} mm of an edge",
    "each_wide": "on each wide side",
    "each_narrow": "on each narrow side",
    "each_all": "on each side",
    "together_wide": "on the wide sides together",
    "together_narrow": "on the narrow sides together",
    "together_all": "on all sides together",
    "ignoring": "ignoring those under {size} mm",
    "halving": "halved for one that is {times} times as long as wide",
    "when_min": "if {number} is at least {value}",
    "when_max": "if {number} is at most {value}",
    "when_over": "if {number} is over {value}",
    "when_under": "if {number} is under {value}",
    "at_most": "at most {amount}",
    "at_least": "at least {amount}",
    "none": "not allowed",
    "share": "{share} of {base}",
    "plus": "{share} plus {fixed}",
    "base_side_width": "the side's width",
    "base_width": "the board's width",
    "base_twice_width": "twice the board's width",
    "base_thickness": "the board's thickness",
    "base_length": "the length",
    "base_area": "the area",
}

_MEASURES: dict[str | None, str] = {
    each: each
    for each in (Message("width"), Message("diameter"), Message("length"), Message("area"), Message("reach"))
}
_UNITS = {"area": " mm²", "count": "", "density": " per 100 cm²"}


def say(template: str, /, **parameters: Any) -> str:
    if "side" in parameters:
        parameters["side"] = side_name(parameters["side"])
    return Message(TEMPLATES[template], **parameters)


def withheld(grade: str, number: str, ends_needed: int) -> str:
    if number == PITH:
        return say("awaits_2_ends" if ends_needed == 2 else "awaits_1_end", grade=grade)
    return say("awaits_number", grade=grade, number=number)


def compared(
    limit: Limit,
    value: float,
    bound: float,
    grade: str,
    side: str | None,
    at_mm: float | None,
    doubt: Doubt | None = None,
) -> str:
    """A value against the bound that it breaks, or is close to."""
    factor, unit = (100, "%") if limit.as_share and limit.measure != "density" else (1, _unit(limit))
    # As many decimals as it takes to tell the value from its limit.
    tried = range(0 if limit.measure == "count" else 1, 5)
    decimals = next((n for n in tried if round(value * factor, n) != round(bound * factor, n)), tried[0])
    amount = _with_unit(f"{value * factor:,.{decimals}f}", unit)
    if limit.name:
        subject = say("named", name=limit.name, amount=amount)
    elif limit.measure == "length":
        subject = say("kind_length", kind=kind_name(limit.kinds[0]), amount=amount)
    else:
        subject = say(limit.key, amount=amount)
    if at_mm is not None:
        subject = say("at", subject=subject, place=f"{at_mm:,.0f}")
    relation = "under" if limit.is_minimum else "over"
    template = doubt or ("forbidden" if bound == 0 and limit.measure else relation)
    # For a page, to find the defect.
    kinds = limit.kinds if isinstance(limit.kinds, str) else " ".join(limit.kinds)
    reason = say(
        template,
        subject=subject,
        grade=grade,
        bound=_with_unit(f"{bound * factor:,g}", unit),
        about="faint_knot" if doubt == "faint" else limit.measure and kinds,
    )
    return say("on_side", side=side, reason=reason) if side else reason


def what_is_limited(limit: Limit, settings: Measure) -> str:
    conditions = [say(f"when_{c.relation}", number=c.number, value=f"{c.value:,g}") for c in limit.when]
    if limit.number:
        return joined(
            [say("of_pith" if limit.key == PITH else "of_number", number=limit.number), *conditions]
        )
    kinds = say(limit.kinds) if isinstance(limit.kinds, str) else say("of_kinds", kinds=joined(limit.kinds))
    how = "count" if limit.measure in ("count", "density") else "sum" if limit.window_mm else "largest"
    subject = say(how, measure=_MEASURES.get(limit.measure, limit.measure), kinds=kinds)
    if how == "largest" and limit.measure == "reach" and limit.kinds in (("crack",), ("wane",)):
        subject = say(f"{limit.kinds[0]}_reach")
    if limit.window_mm and limit.window_mm != WHOLE:
        subject = say("window", subject=subject, window=f"{limit.window_mm:,g}")
    parts = [
        subject,
        say(f"{'together' if limit.together else 'each'}_{limit.sides}"),
        limit.zone
        and say(f"zone_{limit.zone}", share=_percent(limit.edge_zone), distance=f"{settings.edge_zone_mm:g}"),
        limit.ignore_under_mm and say("ignoring", size=f"{limit.ignore_under_mm:g}"),
        limit.halve_from and say("halving", times=f"{limit.halve_from:g}"),
        *conditions,
    ]
    return joined(part for part in parts if part)


def what_is_allowed(limit: Limit, bound: Bound) -> str:
    if not any(bound) and (limit.measure or limit.key == PITH):
        return say("none")
    if limit.measure == "density":
        amount = _with_unit(f"{bound.share:,g}", _unit(limit))
    else:
        amount = f"{bound.fixed:,g}{_unit(limit)}"
        if bound.share:
            base = say(f"base_{limit.of or ('area' if limit.measure == 'area' else 'side_width')}")
            share = say("share", share=_percent(bound.share), base=base)
            amount = say("plus", share=share, fixed=amount) if bound.fixed else share
    return say("at_least" if limit.is_minimum else "at_most", amount=amount)


def _with_unit(number: str, unit: str) -> str:
    return Message("{number} per 100 cm²", number=number) if unit == _UNITS["density"] else number + unit


def _unit(limit: Limit) -> str:
    return _UNITS.get(limit.measure, " mm") if limit.measure else ""


def _percent(share: float) -> str:
    return f"{share * 100:.4g}%"
