"""The class's code, and the link and QR code that carry it."""

import re
import secrets
import socket
from ipaddress import ip_address
from pathlib import Path

import psutil
import segno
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


def link(options: Options, host: str) -> str:
    scheme = "https" if options.certificate else "http"
    return f"{scheme}://{host}:{options.port}/" + (options.code and f"?code={options.code}")


def own_link(options: Options) -> str:
    """The same with and without --class, so that this computer keeps its saves."""
    return link(options, "127.0.0.1" if options.address == "0.0.0.0" else options.address)


def invite(options: Options) -> None:
    hosts = network_addresses() if options.address == "0.0.0.0" else [options.address]
    if not options.code:
        print(f"The arcade is open at {own_link(options)}")
    elif not hosts:
        print(f"This computer is on no network, so only it can play: {own_link(options)}")
    else:
        best, *others = (link(options, host) for host in hosts)
        segno.make_qr(best).terminal(compact=True)
        print(f"Scan this, or open {best}")
        for other in others:
            print(f"On this computer's other network: {other}")
        print(f"The class code is {options.code[:4]} {options.code[4:]}.", end=" ")
        print(f"There is room for {options.players} players.")
    print("Press Ctrl-C to stop.", flush=True)
