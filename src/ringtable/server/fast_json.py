"""JSON for the routes that every move takes."""

import orjson
from pydantic_core import to_json
from starlette.responses import JSONResponse

from ringtable.core.data import Json


def encoded(data: Json) -> bytes:
    try:
        return orjson.dumps(data)
    except TypeError:
        # orjson takes no number past 64 bits and no key but a string.
        return to_json(data)


class FastJson(JSONResponse):
    def render(self, content: Json) -> bytes:
        return encoded(content)
