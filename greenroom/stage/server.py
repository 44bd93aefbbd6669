"""Runs the server until it is interrupted."""

import gc
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.error import CannotListenError
from twisted.logger import STDLibLogObserver, globalLogBeginner

from greenroom.plugins.catalogue import SetupError
from greenroom.plugins.company import Company
from greenroom.stage.database import StoreError
from greenroom.stage.network import Network, raise_socket_limit
from greenroom.stage.site import FrontDoor
from greenroom.stage.theatre import Theatre

# A whole school may reconnect in the same second.
_BACKLOG = 1024


def listen(theatre: Theatre, network: Network, reactor: Any) -> Any:
    """Start listening, and fill in `network.port` if any free one was asked for."""
    interface = "0.0.0.0" if network.lan else "127.0.0.1"
    site = FrontDoor(theatre, network, reactor)
    try:
        if network.tls:
            port = reactor.listenSSL(network.port, site, network.tls.options, _BACKLOG, interface)
        else:
            port = reactor.listenTCP(network.port, site, _BACKLOG, interface)
    except CannotListenError as error:
        raise SetupError(
            f"cannot use port {network.port} ({error.socketError}); choose another with --port"
        ) from None
    network.port = port.getHost().port
    return port


def serve(
    folder: Path,
    company: Company,
    network: Network,
    *,
    affect: bool,
    new_key: bool,
    ready: Callable[[str], None],
    warn: Callable[[str], None],
) -> None:
    """Calls `ready` with the director's link, and `warn` if lines will not be checked."""
    from twisted.internet import reactor as installed

    reactor: Any = installed
    # Twisted's timers follow the wall clock, and would stall if it were set back.
    reactor.seconds = time.monotonic
    observer: Any = STDLibLogObserver()
    globalLogBeginner.beginLoggingTo([observer], redirectStandardIO=False)
    network.max_sockets = raise_socket_limit()
    if affect:
        company.load_streams()
    try:
        theatre = Theatre(folder, company, reactor, affect=affect)
    except StoreError as error:
        raise SetupError(str(error)) from None
    listen(theatre, network, reactor)

    async def open_doors() -> None:
        if new_key:
            await theatre.rotate_key()
        ready(network.director_link(theatre.keys.director))
        if notice := theatre.flagging_notice:
            warn(notice)
        if affect:
            await theatre.warm_up()
        if not notice and (notice := theatre.flagging_notice):
            warn(notice)
        # A full collection stops every room, so make it rare and keep the libraries out of it.
        gc.freeze()
        gc.set_threshold(10_000, 10, 50)

    reactor.callWhenRunning(lambda: Deferred.fromCoroutine(open_doors()))
    reactor.addSystemEventTrigger(
        "before", "shutdown", lambda: Deferred.fromCoroutine(theatre.close())
    )
    reactor.run()
