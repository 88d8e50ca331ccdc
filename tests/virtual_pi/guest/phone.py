"""Plays a phone: joins, takes the first seat, starts Imagym and draws. Takes the box's address."""

import asyncio
import re
import sys

import aiohttp

STROKE = {"brush": {"ink": "black", "width": 0.01}, "points": [[0.2, 0.5, 0], [0.8, 0.5, 90]]}


async def play(address):
    origin = address.partition("/j/")[0]
    async with aiohttp.ClientSession() as session:
        assert "<main>" in await (await session.get(address)).text()
        socket = await session.ws_connect(f"{address}/socket", origin=origin)

        async def await_message(pattern):
            while True:
                await socket.send_json({"type": "ping"})
                await asyncio.sleep(0.5)
                while (message := await socket.receive_json())["type"] != "pong":
                    if found := re.search(pattern, str(message)):
                        return message, found

        await socket.send_json({"type": "hello"})
        steps = [("Your name", "go"), ("seat-red", "seat-red"), ("Start", "go"), ("my word", "go")]
        for pattern, name in steps:
            page, _ = await await_message(pattern)
            await asyncio.sleep(1.5)  # a step is not taken at once
            await socket.send_json(
                {"type": "press", "name": name, "moment": page["moment"], "text": "Zoe"}
            )
        _, found = await await_message('data-drawing="([^"]*)"')
        await socket.send_json(
            {"type": "drawn", "number": 1, "drawing": found[1], "stroke": STROKE, "age_ms": 0}
        )
        await await_message("taken")


asyncio.run(play(sys.argv[1]))
