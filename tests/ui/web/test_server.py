"""The real server's guards, and the box's life without it."""

import asyncio
import io
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import aiohttp
import pytest

from drivers import phone_server
from drivers.values import Part
from ui import cli
from ui.web.server.relay import LONGEST_MESSAGE, MOST_VISITORS

NO_PROXY = build_opener(ProxyHandler({}))
HELLO = json.dumps({"type": "hello"})


def visit(box, script):
    """Run `script(session, address)` while the box goes on."""

    async def run():
        origin = {"Origin": f"http://{box.listen}"}
        async with aiohttp.ClientSession(f"http://{box.listen}", headers=origin) as session:
            return await script(session, f"/j/{box.phones.party.secret}")

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(asyncio.run, run())
        box.until(future.done)
        return future.result()


def test_without_the_secret_or_from_another_site_a_visitor_gets_nothing(box):
    async def script(session, door):
        async def status(path, **headers):
            return (await session.get(path, headers=headers)).status

        screen = door.replace("/j/", "/tv/")
        assert [
            await status(p) for p in (door, "/j/x", "/j/é", screen, "/static/..%2Frelay.py")
        ] == [200, *[404] * 4]
        assert await status(door, Host="rebound.example") == 421
        for path, origin in (
            (door, "http://other.example"),
            (door, "null"),
            ("/j/x", f"http://{box.listen}"),
        ):
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await session.ws_connect(f"{path}/socket", headers={"Origin": origin})
        return await (await session.get("/")).text()

    page, party = visit(box, script), box.phones.party
    assert not any(secret in page for secret in (party.secret, party.screen_secret, party.code))


def test_the_short_code_cannot_be_guessed_at_speed(box):
    async def script(session, door):
        codes = [box.phones.party.code, *["x"] * 12, box.phones.party.code, "x" * 5000]
        return [
            (await session.post("/", data={"code": c}, allow_redirects=False)).status for c in codes
        ]

    assert visit(box, script) == [303, *[403] * 9, *[429] * 4, 413]


@pytest.mark.parametrize(
    "sent",
    [
        ["x" * (LONGEST_MESSAGE + 1)],
        ["[" * 100_000],
        ['{"type":"press","name":"go","moment":-1}'],
        ['{"type":"keys","secret":"a","screen_secret":"a","code":"a"}'],
        [HELLO],
        ['{"type":"ping"}'] * 400,
    ],
    ids=["oversized", "deep", "out of range", "the box's own", "hello again", "flood"],
)
def test_a_socket_that_breaks_a_limit_is_closed_and_others_go_on(box, sent):
    async def script(session, door):
        good, bad = [await session.ws_connect(f"{door}/socket") for _ in range(2)]
        for text in (HELLO, *sent):
            await bad.send_str(text)
        async with asyncio.timeout(8):
            async for _ in bad:
                pass
        await good.send_str(HELLO)
        return (await good.receive_json())["type"]

    assert visit(box, script) == "page"


def test_sockets_past_the_limit_are_refused_at_once(box):
    async def script(session, door):
        held = [await session.ws_connect(f"{door}/socket") for _ in range(MOST_VISITORS)]
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await session.ws_connect(f"{door}/socket")
        return len(held), refused.value.status

    assert visit(box, script) == (MOST_VISITORS, 503)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the server with pgrep")
@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_a_server_that_dies_or_hangs_is_replaced_while_the_box_plays(box, monkeypatch, blow):
    monkeypatch.setattr(phone_server, "SILENCE_S", 3)
    box.rig.phone_server._hung_at_s -= 7
    address = box.phones.address
    os.kill(
        int(subprocess.check_output(["pgrep", "-f", f"listen {box.listen}"])), getattr(signal, blow)
    )
    box.rig.tap("sketch")
    box.rig.draw((0.2, 0.2), (0.8, 0.8))
    assert len(box.rig.core.sketch.done) == 1
    box.until(lambda: Part.PHONES in box.rig.core.faults)
    box.until(lambda: not box.rig.core.faults and box.phones.address == address)


def test_the_simulators_first_line_is_the_address_and_its_port_closes_with_it(tmp_path):
    command = [sys.executable, "-m", "ui", "--bare", "--phones", "--listen", "127.0.0.1:0"]
    with subprocess.Popen([*command, "--data", tmp_path], stdout=subprocess.PIPE, text=True) as box:
        try:
            address = box.stdout.readline().strip()
            assert NO_PROXY.open(address).status == 200
        finally:
            box.terminate()
    with pytest.raises(URLError):
        NO_PROXY.open(address)


@pytest.mark.parametrize("listen", ["8080", "127.0.0.1:x", "127.0.0.1:99999", ":80"])
def test_a_bad_address_gets_one_line(capsys, listen):
    assert cli.main(["--phones", "--listen", listen]) == 2
    assert "HOST:PORT" in capsys.readouterr().err


def test_a_list_needs_the_secret_and_our_page_and_keeps_to_its_size_and_pace(box):
    async def script(session, door):
        async def status(path, body=b"owl", **headers):
            return (await session.post(f"{path}/list", data=body, headers=headers)).status

        refused = [await status("/j/x"), await status(door, Origin="http://other.example")]
        paced = [await status(door) for _ in range(6)]
        return [*refused, await status(door, io.BytesIO(bytes(5_000_001)))], paced

    assert visit(box, script) == ([404, 403, 413], [*[200] * 5, 429])
