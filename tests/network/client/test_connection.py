"""After which goodbyes a player's program tries again, against a server that follows a script."""

import asyncio

import pytest
from websockets.asyncio.server import serve

from cribbage_tui.network.client.connection import Connection
from cribbage_tui.network.client.news import LinkEnded
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.addresses import Address
from tests.support.together import PATIENCE

CODE = "123456789"
WELCOME = m.Welcome(table="b" * 32, code=CODE, person=1)


def told_by_a_server_that_sends(*script):
    """All that the player is told until the link ends. The script has a list for each connection.

    It holds messages, and perhaps the code with which to close.
    """
    answers = iter(script)
    told = []

    async def answer(socket):
        await socket.recv()
        for message in next(answers):
            if isinstance(message, int):
                await socket.close(message)
            else:
                await socket.send(wire.write_from_server(message))

    async def tell(news):
        told.append(news)

    async def run():
        async with serve(answer, "127.0.0.1", 0) as server:
            port = server.sockets[0].getsockname()[1]
            connection = Connection(Address("127.0.0.1", port), m.Hello("a" * 32, CODE), tell)
            await asyncio.wait_for(connection.run(), PATIENCE)

    asyncio.run(run())
    return told


@pytest.mark.parametrize("why", ["server_full", "not_here", "stopping", "unknown_table"])
def test_one_who_has_been_at_the_table_tries_again_after_a_goodbye_that_may_pass(why):
    told = told_by_a_server_that_sends([WELCOME], [m.Goodbye(why)], [WELCOME, m.Goodbye("ended")])
    assert told.count(WELCOME) == 2
    assert told[-1] == LinkEnded("ended")


@pytest.mark.parametrize("code", [1002, 1007, 1009])
def test_a_close_code_from_the_other_end_is_not_taken_for_garbage_that_we_found(code):
    told = told_by_a_server_that_sends([WELCOME, code], [WELCOME, m.Goodbye("ended")])
    assert told[-1] == LinkEnded("ended")


def test_a_fault_of_the_table_s_own_is_not_tried_again():
    told = told_by_a_server_that_sends([WELCOME, m.Goodbye("table_fault")], [WELCOME, m.Goodbye("ended")])
    assert told[-1] == LinkEnded("table_fault")


def test_a_pause_ends_for_one_who_has_rejoined_across_it():
    told = told_by_a_server_that_sends([WELCOME, m.Paused(True)], [WELCOME, m.Goodbye("ended")])
    assert [each for each in told if isinstance(each, m.Paused)] == [m.Paused(True), m.Paused(False)]


def test_a_newcomer_is_told_at_once_that_the_server_is_full():
    told = told_by_a_server_that_sends([m.Goodbye("server_full")], [WELCOME, m.Goodbye("ended")])
    assert told == [LinkEnded("server_full")]
