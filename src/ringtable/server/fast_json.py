"""JSON for the routes that every move takes. pydantic's writer is the quicker one."""

from pydantic_core import to_json
from starlette.responses import JSONResponse

from ringtable.core.data import Json


def encoded(data: Json) -> bytes:
    return to_json(data)


class FastJson(JSONResponse):
    def render(self, content: Json) -> bytes:
        return encoded(content)
