"""The class's code, and the link and QR code that carry it."""

import re
import secrets
import socket
from io import StringIO
from ipaddress import ip_address
from pathlib import Path

import psutil
import segno
import typer
from jupyter_core.paths import jupyter_data_dir, secure_write

from .options import Options

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that a child could take for another.
_VIRTUAL = re.compile("docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|u?tun|tap", re.I)


def class_code(renew: bool = False) -> str:
    """It is kept, so that tablets get back in by themselves after the server restarts."""
    file = Path(jupyter_data_dir(), "pastel_widgets", "class-code")
    kept = "" if renew or not file.exists() else plain_code(file.read_text())
    if kept:
        return kept
    code = "".join(secrets.choice(_LETTERS) for _ in range(8))
    file.parent.mkdir(parents=True, exist_ok=True)
    with secure_write(str(file)) as private:
        private.write(code)
    return code


def plain_code(typed: str) -> str:
    """Capitals, spaces and dashes make no difference.

    >>> plain_code(" AB2C-d3ef")
    'ab2cd3ef'
    """
    return re.sub("[^a-z0-9]", "", typed.lower())


def network_addresses() -> list[str]:
    """This computer's addresses, the likeliest for a classroom first. It sends nothing."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in working and entry.family == socket.AF_INET:
                ip = ip_address(entry.address)
                unlikely = (ip.is_link_local, bool(_VIRTUAL.match(name)), not ip.is_private)
                if not ip.is_loopback:
                    ranked.append((unlikely, entry.address))
    return [address for _, address in sorted(ranked)]


def links(options: Options) -> list[str]:
    """Where the arcade can be reached, the best first."""
    hosts = [options.address]
    if options.address == "0.0.0.0":
        hosts = network_addresses() or [Options.address]
    scheme = "https" if options.certificate else "http"
    query = options.code and f"?code={options.code}"
    return [f"{scheme}://{host}:{options.port}/{query}" for host in hosts]


def invite(options: Options) -> None:
    best, *others = links(options)
    if options.code:
        _print_qr_code(best)
        print(f"Scan this, or open {best}")
        for other in others:
            print(f"On this computer's other network: {other}")
        if Options.address in best:
            print("That address works on this computer only. Is it on the class's network?")
        print(f"The class code is {options.code[:4]} {options.code[4:]}.", end=" ")
        print(f"There is room for {options.players} players.")
    else:
        print(f"The arcade is open at {best}")
    print("Press Ctrl-C to stop.", flush=True)


def _print_qr_code(link: str) -> None:
    picture = StringIO()
    segno.make_qr(link).terminal(picture, compact=True)
    for line in picture.getvalue().splitlines():
        typer.secho(line, fg="bright_white", bg="black")  # A light terminal would invert it.
