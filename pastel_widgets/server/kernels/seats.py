"""A kernel for each visitor: ready before they come, limited in number, and ended when they go."""

import asyncio
from collections import deque
from contextvars import ContextVar
from typing import Any

import zmq
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.ioloop import PeriodicCallback
from traitlets import Float, Int, default

from .manager import PlayerKernel

visitor: ContextVar[str] = ContextVar("visitor")
"""Whose page is being rendered: Voilà does not tell the kernel manager."""


class Full(Exception):
    pass


class Seats(AsyncMappingKernelManager):
    players = Int(config=True)
    expected = Int(config=True, help="How many players have a kernel started before they come.")
    loading_time = Float(120, config=True, help="The seconds that a new page has to connect.")
    patience = Float(120, config=True, help="The seconds that a cut page has to come back.")

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)  # type: ignore[no-untyped-call]
        self.owners: dict[str, str] = {}
        self._arriving = 0
        self._waiting: deque[asyncio.Task[str]] = deque()
        self._deadlines: dict[str, asyncio.TimerHandle] = {}
        self._ending: set[asyncio.Task[None]] = set()
        self.context.set(zmq.MAX_SOCKETS, 1024 + 16 * self.players)

    @default("kernel_manager_class")
    def _default_kernel_manager_class(self) -> str:
        return f"{PlayerKernel.__module__}.{PlayerKernel.__name__}"

    async def open_doors(self) -> None:
        for _ in range(max(1, self._unprovided)):
            self._start_spare()
        await asyncio.gather(*self._waiting)
        PeriodicCallback(self._tidy, 1000).start()

    async def close_doors(self) -> None:
        self.players = 0
        self.owners.clear()
        await asyncio.gather(*self._waiting, *self._ending, return_exceptions=True)
        await self.shutdown_all(now=True)

    async def start_kernel(self, **_request: Any) -> str:  # type: ignore[override]
        """Nothing from the request, such as its address, reaches the kernel."""
        if len(self.owners) + self._arriving >= self.players:
            raise Full
        if len(self._waiting) < 2:  # One for this visitor, and always one for the next.
            self._start_spare()
        self._arriving += 1
        try:
            kernel_id = await self._waiting.popleft()
        finally:
            self._arriving -= 1
        self.owners[kernel_id] = visitor.get()
        await self._clear_dead()
        if kernel_id not in self.owners:
            return await self.start_kernel()
        self.end_after(kernel_id, self.loading_time)
        return kernel_id

    def end_after(self, kernel_id: str, seconds: float) -> None:
        self._reprieve(kernel_id)
        if kernel_id in self.owners:
            loop = asyncio.get_running_loop()
            self._deadlines[kernel_id] = loop.call_later(seconds, self._end, kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        self._reprieve(kernel_id)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if not self._kernel_connections.get(kernel_id) and kernel_id not in self._deadlines:
            self.end_after(kernel_id, self.patience)

    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would read every message a second time, to find the idle kernels."""
        self.get_kernel(kernel_id).execution_state = "idle"  # type: ignore[attr-defined]

    @property
    def _unprovided(self) -> int:
        """How many of the expected players have no kernel, in use or spare."""
        kernels = len(self.owners) + self._arriving + len(self._waiting)
        return min(self.expected, self.players) - kernels

    async def _tidy(self) -> None:
        await self._clear_dead()
        for _ in range(min(self._unprovided, 4)):  # A few at a time, so that no player notices.
            self._start_spare()

    async def _clear_dead(self) -> None:
        for kernel_id in list(self.owners):
            if kernel_id not in self or not await self.get_kernel(kernel_id).is_alive():  # type: ignore[misc]
                self._end(kernel_id)

    def _start_spare(self) -> None:
        self._waiting.append(asyncio.create_task(super().start_kernel(path=ApiPath(""))))

    def _reprieve(self, kernel_id: str) -> None:
        if deadline := self._deadlines.pop(kernel_id, None):
            deadline.cancel()

    def _end(self, kernel_id: str) -> None:
        self._reprieve(kernel_id)
        if self.owners.pop(kernel_id, None) and kernel_id in self:
            # The saves are in the browser, so a kernel has nothing to finish.
            ending = asyncio.create_task(self.shutdown_kernel(kernel_id, now=True))  # type: ignore[no-untyped-call]
            self._ending.add(ending)
            ending.add_done_callback(self._ending.discard)
