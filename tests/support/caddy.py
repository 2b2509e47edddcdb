"""Real Caddy with the manual's own Caddyfiles, on a port of 127.0.0.1 and with a certificate of its own making."""

import contextlib
import os
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.readers.real import require, running
from tests.support.server_page import blocks_under
from tests.support.speech_daemon import wait_until


class Caddy:
    def __init__(self, folder, admin_socket):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.address = f"wss://localhost:{self.port}"
        self.root_certificate = str(folder / "caddy/pki/authorities/local/root.crt")
        self.caddyfile = folder / "Caddyfile"
        self.env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self.env["PATH"] = os.environ["PATH"]
        self._admin_socket = admin_socket

    def write(self, site, servers):
        """Save a Caddyfile from the manual. `servers` has the real server for each port that it names."""
        site = site.replace("cribbage.example.org {", f"localhost:{self.port} {{\nbind 127.0.0.1\ntls internal")
        for port, server in servers.items():
            site = site.replace(f"127.0.0.1:{port}", server.address)
        options = f"{{\nadmin unix/{self._admin_socket}\nskip_install_trust\nauto_https disable_redirects\n}}\n"
        self.caddyfile.write_text(options + site)

    def reload(self):
        """Reload as Debian's unit for Caddy does."""
        command = ["caddy", "reload", "--config", str(self.caddyfile), "--force"]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr


@contextlib.contextmanager
def caddy_before(server, folder):
    require("caddy")
    with tempfile.TemporaryDirectory() as short:  # a test's own folder has too long a path for a socket
        caddy = Caddy(folder, Path(short, "admin"))
        (site,) = blocks_under("Give it a certificate")
        caddy.write(site, {12131: server})
        with running(caddy.env, "caddy", "run", "--config", str(caddy.caddyfile)):
            wait_until(lambda: list(folder.glob("caddy/certificates/local/localhost/*.json")))
            yield caddy
