"""About the server itself."""

import sqlalchemy as sa
from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from ringtable.core.data import JsonObject
from ringtable.server.caller import WithCaller, host_name, is_loopback

router = APIRouter(tags=["server"])


@router.get("/healthz")
def health(caller: WithCaller) -> dict[str, str]:
    """503 while the database is out of reach."""
    with caller.services.database.read() as db:
        db.execute(sa.select(1))
    return {"status": "ok"}


@router.get("/metrics")
def read_metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/server")
async def read_server(caller: WithCaller) -> JsonObject:
    """Whether it sends mail, and the address to give friends if the caller's own will not do."""
    settings = caller.services.settings
    own_will_do = not is_loopback(host_name(caller.connection))
    return {"mail": settings.mail is not None, "url": None if own_will_do else settings.public_url}
