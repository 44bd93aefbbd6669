"""The HTTP routes under /api."""

import io
from collections.abc import Awaitable, Callable
from functools import wraps
from math import inf
from typing import Any, TypeVar

import msgspec
import segno
from klein import Klein
from twisted.python.failure import Failure
from twisted.web.server import Request
from werkzeug.exceptions import HTTPException

from greenroom.plugins.guard import PluginFailed
from greenroom.reports.transcripts import export
from greenroom.room.rules import Refused
from greenroom.room.views import RoleView
from greenroom.scenarios.schema import Scenario
from greenroom.stage import forms, requests
from greenroom.stage.database import StoreError
from greenroom.stage.network import Network
from greenroom.stage.orders import carry_out
from greenroom.stage.session import session_of
from greenroom.stage.theatre import Theatre

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[bytes]])

MAX_QR_TEXT = 300
_COOKIE_SECONDS = 30 * 24 * 3600


def director_only(handler: Handler) -> Handler:
    @wraps(handler)
    async def guarded(api: "Api", request: Request, **values: str) -> bytes:
        requests.require_directing_place(request, api.network)
        if not api.theatre.keys.is_cookie(requests.director_cookie(request, api.network) or ""):
            raise Refused("unauthorised", "Open the director's link that the server printed.")
        return await handler(api, request, **values)

    return guarded  # type: ignore[return-value]


class Api:
    app = Klein()

    def __init__(self, theatre: Theatre, network: Network) -> None:
        self.theatre, self.network = theatre, network

    @app.route("/join", methods=["POST"])
    async def join(self, request: Request) -> bytes:
        form = requests.body(request, forms.Join)
        return _json(request, await self.theatre.admission.join(form, requests.peer(request)))

    @app.route("/seat", methods=["POST"])
    async def seat(self, request: Request) -> bytes:
        token = requests.body(request, forms.Claim).token
        return _json(request, await self.theatre.admission.claim(token))

    @app.route("/pair", methods=["POST"])
    async def pair(self, request: Request) -> bytes:
        form = requests.body(request, forms.Pair)
        if not self.theatre.sensors.offers:
            raise Refused("not_enabled", "This server reads no sensors. Start it with --sense.")
        return _json(request, await self.theatre.admission.pair(form, requests.peer(request)))

    @app.route("/login", methods=["POST"])
    async def login(self, request: Request) -> bytes:
        requests.require_directing_place(request, self.network)
        if not self.theatre.keys.is_key(requests.body(request, forms.Login).key):
            raise Refused("unauthorised", "That link is out of date. Use the one last printed.")
        self._set_cookie(request)
        return _json(request, {})

    @app.route("/key", methods=["POST"])
    @director_only
    async def rotate_key(self, request: Request) -> bytes:
        await self.theatre.rotate_key()
        self._set_cookie(request)
        link = self.network.director_link(self.theatre.keys.director)
        return _json(request, forms.DirectorLink(link))

    @app.route("/house", methods=["GET"])
    @director_only
    async def house(self, request: Request) -> bytes:
        company = self.theatre.company
        house = forms.House(
            scenarios=tuple(map(_playbill, company.catalogue.scenarios.values())),
            exporters=tuple(company.exporters),
            addresses=self.network.addresses(),
            visited=self.network.visited,
            problems=tuple(company.catalogue.problems),
            flagging_notice=self.theatre.flagging_notice,
            sensors=tuple(self.theatre.sensors.offers.values()),
            sensor_counts=self.theatre.sensors.counts,
        )
        return _json(request, house)

    @app.route("/sessions", methods=["GET"])
    @director_only
    async def sessions(self, request: Request) -> bytes:
        try:
            before = float(requests.query(request, "before") or inf)
        except ValueError:
            raise Refused("malformed", "`before` must be a number.") from None
        return _json(request, await self.theatre.sessions.rows(before))

    @app.route("/sessions", methods=["POST"])
    @director_only
    async def create_session(self, request: Request) -> bytes:
        session = await self.theatre.sessions.create(requests.body(request, forms.NewSession))
        return _json(request, await self.theatre.sessions.overview(session.id))

    @app.route("/sessions/<session_id>", methods=["GET"])
    @director_only
    async def overview(self, request: Request, session_id: str) -> bytes:
        return _json(request, await self.theatre.sessions.overview(session_id))

    @app.route("/sessions/<session_id>/orders", methods=["POST"])
    @director_only
    async def order(self, request: Request, session_id: str) -> bytes:
        await carry_out(self.theatre.sessions, session_id, requests.body(request, forms.Order))
        return _json(request, await self.theatre.sessions.overview(session_id))

    @app.route("/sessions/<session_id>", methods=["DELETE"])
    @director_only
    async def erase(self, request: Request, session_id: str) -> bytes:
        await self.theatre.sessions.erase(session_id)
        return _json(request, {})

    @app.route("/rooms/<room_id>/export/<name>", methods=["GET"])
    @director_only
    async def export(self, request: Request, room_id: str, name: str) -> bytes:
        session = await self.theatre.sessions.get(session_of(room_id))
        room, exporter = session.room(room_id), self.theatre.company.exporters.get(name)
        if room is None or exporter is None:
            raise Refused("not_found", "There is no such room or format.")
        log = await self.theatre.store.entries(room.id, after=0)
        content = await self.theatre.run(export(log, exporter))
        plugin: Any = exporter.choice.plugin
        file_name = f"{session.scenario}-room-{room.number}.{plugin.suffix}"
        request.setHeader("Content-Type", f"{plugin.media_type}; charset=utf-8")
        request.setHeader("Content-Disposition", f'attachment; filename="{file_name}"')
        return content

    @app.route("/qr", methods=["GET"])
    @director_only
    async def qr(self, request: Request) -> bytes:
        text = requests.query(request, "text")
        if not 0 < len(text) <= MAX_QR_TEXT:
            raise Refused("malformed", f"`text` must have 1 to {MAX_QR_TEXT} characters.")
        image = io.BytesIO()
        segno.make_qr(text).save(image, kind="svg", light="white", omitsize=True)
        request.setHeader("Content-Type", "image/svg+xml")
        return image.getvalue()

    @app.handle_errors(Refused, StoreError, PluginFailed, HTTPException)
    def refused(self, request: Request, failure: Failure) -> bytes:
        match failure.value:
            case Refused() as refusal:
                pass
            case HTTPException():
                refusal = Refused("not_found", "There is no such address.")
            case StoreError() as error:
                refusal = Refused("unavailable", f"The server's store failed: {error}")
            case error:
                refusal = Refused("unavailable", str(error))
        return requests.refuse(request, refusal)

    def _set_cookie(self, request: Request) -> None:
        request.addCookie(
            requests.cookie_name(self.network),
            self.theatre.keys.cookie,
            path="/",
            max_age=str(_COOKIE_SECONDS),
            secure=self.network.tls is not None,
            httpOnly=True,
            sameSite="strict",
        )


def _json(request: Request, value: object) -> bytes:
    request.setHeader("Content-Type", "application/json")
    return msgspec.json.encode(value)


def _playbill(scenario: Scenario) -> forms.Playbill:
    roles = tuple(
        RoleView(role.name, role.about, scenario.look(role.name), ai=False, open=True)
        for role in scenario.roles
    )
    return forms.Playbill(scenario.name, scenario.title, scenario.premise, scenario.minutes, roles)
