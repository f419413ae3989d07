"""Turning a player's file into the option `pack`."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.core.packs import files as pack_file
from ringtable.core.packs.problems import BadPack
from ringtable.core.registry import read_pack
from ringtable.server.errors import ApiError
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.people import limits

router = APIRouter(prefix="/api", tags=["packs"])


@router.post("/packs")
async def check_pack(
    request: Request, caller: WithCaller, sheet: bool = False, reference: bool = False
) -> JSONResponse:
    """The body is a pack's file. Nothing is stored: send the answer's `pack` as an option."""
    return await run_in_threadpool(_check, await request.body(), caller, sheet, reference)


def _check(body: bytes, caller: Caller, sheet: bool, reference: bool) -> JSONResponse:
    # The guard has charged for a large body. Aliases can make a small one as much work.
    if len(body) <= limits.MAX_BODY_BYTES:
        caller.spend(limits.HEAVY)
    try:
        pack = read_pack(pack_file.parse(body))
    except (BadPack, pack_file.UnreadablePack) as error:
        detail = ApiError(422, N_("The pack cannot be used: {cause}"), cause=error).text(caller.t)
        problems = error.problems if isinstance(error, BadPack) else [error]
        refusal: JsonObject = {"detail": detail, "problems": [str(one) for one in problems]}
        if sheet and isinstance(error, BadPack):
            refusal["faults"] = [
                {"path": one.path, "cause": one.cause_in(caller.t)} for one in error.problems
            ]
        return JSONResponse(refusal, 422)
    game = registry.game(pack["game"])
    rules = game.pack_rules()
    summary = rules.summary(pack, caller.t)
    answer = {"game": pack["game"], "name": pack["name"], "summary": summary, "pack": pack}
    if sheet and rules.sheet:
        answer["sheet"] = rules.sheet(rules.records(pack), caller.t)
    if reference:
        answer["reference"] = game.wording(caller.t).reference(game.read_options({"pack": pack}))
    return JSONResponse(answer)
