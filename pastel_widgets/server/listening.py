"""Takes the port and the certificate, or says plainly why not."""

import socket
import ssl
import sys
from errno import EADDRINUSE

from .options import Options


class CannotListen(Exception):
    pass


def take_port(options: Options) -> socket.socket:
    try:
        listener = socket.create_server((options.address, options.port), backlog=1024)
    except OSError as error:
        if error.errno == EADDRINUSE:
            raise CannotListen(
                f"Port {options.port} is in use. Is the arcade running already? Close that program,"
                " or choose another --port, where the games saved on this one will not show."
            ) from error
        raise CannotListen(f"Cannot listen on {options.address}:{options.port}: {error}") from error
    listener.setblocking(False)
    return listener


def read_certificate(options: Options) -> ssl.SSLContext | None:
    if not options.certificate:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(options.certificate, options.key)
    except OSError as error:
        raise CannotListen(
            f"Cannot use the certificate {options.certificate}: {error.strerror}. It must be a PEM"
            " file, with its private key inside or given by --key."
        ) from error
    return context


def allow_many_connections() -> None:
    """Each player takes about 20 file descriptors, and macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 10240 if hard == resource.RLIM_INFINITY else min(hard, 10240)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
