"""A scratch folder that stands for a server's machine, with a stand-in for systemctl. The servers in it are real."""

import os
import re
import subprocess

from tests.support.together import PATIENCE, Server


class Service:
    """A unit with DynamicUser and StateDirectory, whose folders are treated as systemd.exec(5) says.

    Its server runs as root, so `start` checks that the unit's user would have been able to use its files.
    """

    def __init__(self, root, unit, user):
        settings = dict(line.split("=", 1) for line in unit.splitlines() if "=" in line)
        self.user = user
        self.server = None
        self.port_on_the_page = settings["ExecStart"].partition("--port ")[2] or "12131"
        self._home = root / settings["Environment"].removeprefix("CRIBBAGE_HOME=/")
        self._link = root / "var/lib" / settings["StateDirectory"]
        self._folder = root / "var/lib/private" / settings["StateDirectory"]

    def start(self):
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._link.is_symlink():
            self._link.symlink_to(f"private/{self._folder.name}")
        if self._folder.stat().st_uid != self.user:
            self.give_files_to(self.user)
        assert [path for path in self._folder.rglob("*") if path.stat().st_uid != self.user] == []
        assert self._home == self._link
        if self.server:
            self.server.start()
        else:
            self.server = Server(self._home)

    def stop(self):
        self.server.process.terminate()
        self.server.process.wait(PATIENCE)
        self.give_files_to(self.user)  # as if that user had written them

    def give_files_to(self, user):
        for path in (self._folder, *self._folder.rglob("*")):
            os.chown(path, user, user)


class Machine:
    def __init__(self, root):
        self.root = root
        self.services = {}
        self.reload_caddy = None
        (root / "root").mkdir(parents=True)

    def add_unit(self, name, unit):
        self.services[name] = Service(self.root, unit, user=61200 + len(self.services))
        return self.services[name]

    def run(self, commands):
        """Run commands from the manual, with every path led into the scratch folder."""
        for line in commands.splitlines():
            if line.startswith("systemctl "):
                self._systemctl(*line.split()[1:])
            else:
                words = [re.sub(r"(^|=)/", rf"\1{self.root}/", word) for word in line.split()]
                assert words[0] in ("tar", "mv", "cp", "chown")
                subprocess.run(words, cwd=self.root, check=True)

    def close(self):
        for service in self.services.values():
            if service.server:
                service.server.close()

    def _systemctl(self, *words):
        match words:
            case ("reload", "caddy"):
                self.reload_caddy()
            case ("start", name) | ("enable", "--now", name):
                self.services[name].start()
            case ("stop", name):
                self.services[name].stop()
            case _:
                raise AssertionError(f"the stand-in for systemctl does not know {words}")
