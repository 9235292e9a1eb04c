"""A proxy for a JupyterHub on loopback. The usual one needs Node."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import urlparse

from jupyterhub.proxy import Proxy


class LoopbackProxy(Proxy):
    async def start(self):
        self._routes = {}
        port = urlparse(self.public_url).port
        self._server = await asyncio.start_server(self._forward, "127.0.0.1", port)

    async def stop(self):
        self._server.close()

    async def add_route(self, routespec, target, data):
        self._routes[routespec] = {"routespec": routespec, "target": target, "data": data}

    async def delete_route(self, routespec):
        self._routes.pop(routespec, None)

    async def get_all_routes(self):
        return dict(self._routes)

    async def _forward(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            path = head.split()[1].decode()
            route = self._routes[max((r for r in self._routes if path.startswith(r)), key=len)]
            port = urlparse(route["target"]).port
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            # The next request may be for another server, so each has a connection of its own.
            far_writer.write(re.sub(rb"(?i)connection: keep-alive", b"Connection: close", head))
            await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
        writer.close()


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
