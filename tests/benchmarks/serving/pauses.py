"""How a helper's process keeps in step with the benchmark that started it."""

import asyncio

PAUSED = "paused"


async def pause():
    """Tell the benchmark that we are ready, and give the word with which it answers. The event loop runs on."""
    print(PAUSED, flush=True)
    return await asyncio.to_thread(input)
