"""The game, with a pipe through which a test sends news that no key caused, or moves the clock on to its warning.

python -m tests.readers.with_news PIPE ARGUMENTS
"""

import sys
import threading
import time

from cribbage_tui.app.inputs import Notice, Tick
from cribbage_tui.cli import main, program
from cribbage_tui.frontends import driver
from cribbage_tui.text.message import Message


class Time:
    skipped = 0.0

    def monotonic(self):
        return time.monotonic() + self.skipped


class DriverWithNews(driver.Driver):
    async def run(self, **how):
        threading.Thread(target=self.listen, daemon=True).start()
        return await super().run(**how)

    def listen(self):
        with open(sys.argv[1]) as pipe:
            for line in map(str.strip, pipe):
                if line == "hurry":
                    program.time.skipped += self._reply.wake_at - program.time.monotonic()
                self._post(Tick() if line == "hurry" else Notice((Message(line),)))


if __name__ == "__main__":
    program.time, driver.Driver = Time(), DriverWithNews
    sys.exit(main(sys.argv[2:]))
