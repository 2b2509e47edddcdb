"""Where a server's expert bots think, so that no person's move waits for one."""

import asyncio
import multiprocessing
import multiprocessing.connection
import os
import signal
import threading
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from cribbage_tui.engine.actions import Choice
from cribbage_tui.table.referee.host import BotJob

MOST_PROCESSES = 3
MOST_RETRIES = 3  # more, and it is the job itself that kills its process


class BotPool:
    """Processes for a server, which start with the first expert's move. One table at home needs only a thread."""

    def __init__(self, at_home: bool) -> None:
        self._at_home = at_home
        self._executor: Executor | None = None

    async def choose(self, job: BotJob) -> Choice:
        """Run a bot's job. If a process is killed meanwhile, the job is run again in a new pool."""
        retries = 0
        while True:
            if self._executor is None:
                self._executor = self._start()
            executor = self._executor
            try:
                return await asyncio.get_running_loop().run_in_executor(executor, job.run)
            except BrokenProcessPool:
                if self._executor is executor:  # or another job has already replaced it
                    self._executor = None
                if retries == MOST_RETRIES:
                    raise
                retries += 1
                await asyncio.sleep(0.5)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=not self._at_home, cancel_futures=True)

    def _start(self) -> Executor:
        if self._at_home:
            return ThreadPoolExecutor(1, "bots")
        spare_cores = (os.cpu_count() or 1) - 1  # the server itself needs one
        processes = min(max(spare_cores, 1), MOST_PROCESSES)
        return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _prepare_process)


def _prepare_process() -> None:
    """Make a bots' process give way to the server, leave stopping to it, and end if the server is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    if parent := multiprocessing.parent_process():

        def end_with_parent() -> None:
            multiprocessing.connection.wait([parent.sentinel])
            os._exit(0)

        threading.Thread(target=end_with_parent, daemon=True).start()
