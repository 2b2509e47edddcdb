"""A host at home, with real Caddy in the place of a tunnel."""

import socket
from types import SimpleNamespace

import pytest

from tests.end_to_end.players import invitation, people, play_to_the_end
from tests.end_to_end.test_together import stored_alike
from tests.support.caddy import caddy_before

pytestmark = pytest.mark.slow


def test_two_programs_finish_a_game_through_caddy(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    table = SimpleNamespace(address=f"127.0.0.1:{port}")
    with caddy_before(table, tmp_path) as caddy, people(tmp_path) as start:
        north = start("North", f"host --players North,guest --score-limit 25 --port {port} --public {caddy.address}")
        invited = invitation(north)
        assert invited.startswith(caddy.address)
        south = start("South", f"join {invited} --name South", "plain", SSL_CERT_FILE=caddy.root_certificate)
        play_to_the_end(north, south, until=lambda: "South plays" in north.shown.raw)

        north.shown.child.kill(9)
        south.shown.see("has dropped")
        north = start("North", "resume")
        play_to_the_end(north, south)
        assert stored_alike(tmp_path, "North", "South")
