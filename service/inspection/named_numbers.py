"""Named numbers as people type them, on the command line or in a form."""

import json
import re

from pydantic import TypeAdapter, ValidationError

from knotline.grading.messages import Message
from knotline.service.store.text_limits import Numbers

_NUMBERS = TypeAdapter[dict[str, float]](Numbers)
_BETWEEN = r"[;,\s]+(?=[^\W\d]\w*\s*=)"


def read_numbers(text: str) -> dict[str, float]:
    """From `moisture=11.5, moe=12400`, or a JSON object."""
    text = text.strip(" \t\r\n,;")
    form = Message("numbers must look like moisture=11.5, moe=12400, not {text}", text=repr(text))
    try:
        if text.startswith("{"):
            pairs = json.loads(text, object_pairs_hook=list)
        else:
            pairs = [part.split("=") for part in re.split(_BETWEEN, text) if part]
        given = {name: value.strip() if isinstance(value, str) else value for name, value in pairs}
    except ValueError, RecursionError:
        raise ValueError(form) from None
    if len(given) < len(pairs):
        raise ValueError(Message("a number is given twice"))
    try:
        return _NUMBERS.validate_python(given)
    except ValidationError:
        raise ValueError(form) from None
