"""What the API's names are called on pages and in reports. A mill's own names are shown as they are."""

from functools import cache

from knotline.grading.messages import Message
from knotline.grading.names import KIND_NAMES
from knotline.service.words.languages import Language

_NAMES = {
    "kinds": KIND_NAMES | {"unreadable": Message("Not readable"), "faint_knot": Message("Faint knot")},
    "grades": {"reject": Message("reject"), "ungraded": Message("ungraded")},
    "indicators": {
        "knot_ratio": Message("Knot ratio"),
        "area_ratio": Message("Defect area"),
        "small_per_100cm2": Message("Small defects per 100 cm²"),
        "largest_knot_mm": Message("Largest knot"),
        "largest_knot_ratio": Message("Largest knot to width"),
        "edge_knot_ratio": Message("Edge knot to width"),
        "crack_across_ratio": Message("Crack across the width"),
        "wane_depth_ratio": Message("Wane depth to width"),
        "centre_knot_ratio": Message("Centre knot"),
        "narrow_side_knot_ratio": Message("Narrow side knot"),
        "edge_knot_cluster_ratio": Message("Edge knot cluster"),
        "centre_knot_cluster_ratio": Message("Centre knot cluster"),
        "narrow_side_knot_cluster_ratio": Message("Narrow side knot cluster"),
    },
    "reviews": {
        "ungraded": Message("ungraded"),
        "disputed": Message("Disputed"),
        "changed": Message("Changed since QA"),
        "borderline": Message("Borderline"),
        "sample": Message("Random sample"),
    },
    "ends": {"head": Message("Head end"), "tail": Message("Tail end")},
    "pith": {
        "found": Message("Pith found"),
        "not_found": Message("No pith found"),
        "unseen": Message("No end seen"),
    },
}


@cache
def names(language: Language) -> dict[str, dict[str, str]]:
    return {
        table: {key: capitalised(language.say(name)) for key, name in entries.items()}
        for table, entries in _NAMES.items()
    }


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
