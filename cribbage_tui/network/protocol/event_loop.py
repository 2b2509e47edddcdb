"""The event loop on which connections and servers run."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

_FOR_CANCELLING = 1.0  # seconds


def new_loop(report_fault: Callable[[BaseException], object]) -> asyncio.AbstractEventLoop:
    """A loop that prints nothing, and reports any fault that no task has caught.

    It is a selector loop on every system. Windows' usual one closes a listening socket at any error in accepting, so
    that one reset connection would end the hosting (CPython's bug 93821).
    """

    def handle(_loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if error and not isinstance(error, OSError):  # that is a connection's own trouble
            report_fault(error)

    loop = asyncio.SelectorEventLoop()
    loop.set_exception_handler(handle)
    return loop


def run_and_close(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, T]) -> T:
    """Run some work, end any tasks that it has left, and close the loop.

    A task that was left on a closed loop would print a traceback when Python came to free it.
    """
    try:
        return loop.run_until_complete(work)
    finally:
        left = asyncio.all_tasks(loop)
        for task in left:
            task.cancel()
        if left:
            loop.run_until_complete(asyncio.wait(left, timeout=_FOR_CANCELLING))
        loop.run_until_complete(loop.shutdown_asyncgens())
        loop.close()
