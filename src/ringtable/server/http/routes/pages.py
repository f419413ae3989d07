"""The one HTML page, at each address that the browser's shell knows, and its files."""

import mimetypes
import stat
from contextlib import suppress
from pathlib import Path
from typing import Final

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi.templating import Jinja2Templates
from starlette.types import Scope

from ringtable.server.http.caller import language_of
from ringtable.server.http.installed import WEB, working_games

PATHS: Final = (
    "/",
    "/tables/{table_id}",
    "/tables/{table_id}/replay",
    "/tournaments/{tournament_id}",
    "/profile",
    "/confirm",
    "/reset",
    "/unsubscribe",
    *(f"/games/{{game}}/{name}" for name in ("lesson", "reference", "correct", "decks")),
)

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(WEB / "templates")


def page(request: Request) -> Response:
    t = language_of(request)
    words = {"language": t.code, "needs_script": t("Ringtable needs JavaScript.")}
    return templates.TemplateResponse(request, "page.html", words)


for path in PATHS:
    router.add_api_route(path, page, methods=["GET", "HEAD"])


@router.get("/offline")
def offline(request: Request) -> Response:
    t = language_of(request)
    words = {
        "language": t.code,
        "out_of_reach": t("The server is out of reach. Your games are saved on it."),
        "again": t("Try again"),
    }
    return templates.TemplateResponse(request, "offline.html", words)


@router.get("/worker.js")
def service_worker() -> Response:
    """It serves only the addresses below its own."""
    return FileResponse(WEB / "static" / "shell" / "app" / "worker.js")


@router.get("/favicon.ico")
def icon() -> Response:
    """Browsers ask for it when they show a file that is not the page."""
    return FileResponse(WEB / "static" / "shell" / "icon.svg")


class Files(StaticFiles):
    """A table asks for over a hundred small files, and a thread costs more than reading one."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        with suppress(OSError, ValueError):
            file, found = self.lookup_path(path)
            if found and stat.S_ISREG(found.st_mode) and scope["method"] == "GET":
                answer = self.file_response(file, found, scope)
                if answer.status_code != 200:
                    return answer
                headers = {name: answer.headers[name] for name in ("etag", "content-type")}
                return Response(Path(file).read_bytes(), headers=headers)
        return await super().get_response(path, scope)


def mount_files(app: FastAPI) -> None:
    # Windows takes these from its registry, where a wrong one stops modules from loading.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    for rules in working_games().values():
        if rules.pages is not None:
            app.mount(f"/static/{rules.id}", Files(directory=rules.pages))
    app.mount("/static", Files(directory=WEB / "static"))
