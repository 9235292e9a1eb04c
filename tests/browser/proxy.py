"""A loopback TCP proxy that can be slow, stalled or cut, and counts what passes."""

import asyncio
import threading
import time
from contextlib import suppress

SLOW = {"round_trip": 0.150, "bits_per_second": 20e6}


class Proxy:
    def __init__(self, target_port, round_trip=0, bits_per_second=float("inf")):
        self.target_port = target_port
        self.round_trip, self.bits_per_second = round_trip, bits_per_second
        self.bytes = {"up": 0, "down": 0}
        self._free_at = 0
        self._writers = set()
        self._refusing = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._server = self._call(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def stall(self):
        """Hold every byte, in both directions, until `mend`."""
        self._loop.call_soon_threadsafe(self._flowing.clear)

    def cut(self):
        """Drop every connection, with whatever was stalled in it, and refuse new ones."""
        self._refusing = True
        self._call(self._drop_all())

    def mend(self):
        self._refusing = False
        self._loop.call_soon_threadsafe(self._flowing.set)

    def close(self):
        self._loop.call_soon_threadsafe(self._server.close)
        self.cut()
        self._call(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _drop_all(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _finish(self):
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        self._flowing.set()
        if tasks:
            await asyncio.wait(tasks, timeout=2)

    async def _connect(self, reader, writer):
        writers = {writer}
        with suppress(OSError):
            if not self._refusing:
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self.target_port
                )
                writers.add(far_writer)
                self._writers |= writers
                up, down = (
                    self._pipe(reader, far_writer, "up"),
                    self._pipe(far_reader, writer, "down"),
                )
                await asyncio.gather(up, down)
        self._writers -= writers
        for each in writers:
            each.close()

    async def _pipe(self, reader, writer, direction):
        in_flight = asyncio.Queue()

        async def deliver():
            while (item := await in_flight.get())[1]:
                await asyncio.sleep(item[0] - time.monotonic())
                await self._flowing.wait()
                if not writer.is_closing():
                    writer.write(item[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(16384):
                self.bytes[direction] += len(data)
                leaves = time.monotonic()
                if direction == "down":
                    leaves = max(leaves, self._free_at) + len(data) * 8 / self.bits_per_second
                    self._free_at = leaves
                in_flight.put_nowait((leaves + self.round_trip / 2, data))
        in_flight.put_nowait((0, b""))
        await delivery
