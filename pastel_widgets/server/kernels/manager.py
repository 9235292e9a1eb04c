"""How the server starts a kernel and talks to it."""

import asyncio
import os
import sys
from pathlib import Path
from typing import Any

import zmq
import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from . import forking
from .allowance import Allowance


class OwnPython(KernelSpecManager):
    """This very Python, whatever other kernels the computer has."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [sys.executable, "-m", f"{__package__}.process", "{connection_file}"]
        return KernelSpec(argv=command, language="python", display_name="Python")


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **launch: Any) -> KernelConnectionInfo:
        fork: Any = await asyncio.to_thread(forking.Fork, cmd[-1], launch["cwd"])
        self.process = fork
        return self.connection_info


class CellRunner(AsyncKernelClient):
    """What Voilà runs the notebook through, without the usual heartbeat thread and pauses."""

    def start_channels(self, *_: Any, **__: Any) -> None:
        self.context = zmq.asyncio.Context.instance()  # One each would cost two threads a visitor.
        self.context.setsockopt(zmq.RECONNECT_IVL, 20)
        super().start_channels(stdin=False, hb=False, control=False)

    def stop_channels(self) -> None:
        for channel in (self.shell_channel, self.iopub_channel):
            channel.stop()

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Output that is sent before we have subscribed is lost, so ask until some arrives."""
        # If the kernel has ended, the first cell says so. An error here would hang Voilà's page.
        while await self.is_alive():
            self.kernel_info()
            if await self.iopub_channel.socket.poll(200):
                return


class PlayerKernel(ServerKernelManager):
    def __init__(self, **traits: Any) -> None:
        # A kernel that restarted would be empty. Its page reloads instead.
        super().__init__(**traits, autorestart=False, client_factory=CellRunner)
        self.allowance = Allowance()
        self.pages: set[Any] = set()
        """The websockets that are open to this kernel."""
        if forking.AVAILABLE:
            # Sockets in the server's private folder: no other user sees them, and no ports clash.
            self.transport = "ipc"
            self.ip = str(Path(self.connection_file).with_name(os.urandom(6).hex()))
            self.provisioner = ForkProvisioner(parent=self, kernel_spec=self.kernel_spec)

    async def shutdown_kernel(self, now: bool = False, restart: bool = False) -> None:  # type: ignore[override]
        for page in list(self.pages):
            page.say_kernel_ended()
        await super().shutdown_kernel(now=now, restart=restart)
