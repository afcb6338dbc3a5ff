"""The pages behind nginx, set up as docs/web.md says."""

import re
import shutil
import socket
import subprocess

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    PHONE,
    PUBLIC_NAME,
    WITHOUT_NETWORK,
    links,
    say,
    scan,
    shout,
)
from tests.support.processes import free_port, until

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
async def start_nginx(tmp_path, root):
    """Serves the manual's `location` blocks over HTTPS, with compression on as is usual."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    started = []

    async def start(port, service):
        (manual,) = re.findall(
            r"```nginx\n(.*?)```", (root / "docs/web.md").read_text("utf-8"), re.S
        )
        certificate = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj"
        make = ["openssl", *certificate.split(), f"/CN={PUBLIC_NAME}"]
        subprocess.run(make, cwd=tmp_path, check=True, capture_output=True)
        (tmp_path / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
            http {{
                access_log off; gzip on; gzip_types *; gzip_proxied any;
                {" ".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)}
                server {{
                    listen 127.0.0.1:{port} ssl;
                    ssl_certificate cert.pem; ssl_certificate_key key.pem;
                    {manual.replace("http://127.0.0.1:8080", service.url)}
                }}
            }}""")
        command = [program or pytest.fail("This test needs nginx."), "-p", tmp_path]
        started.append(nginx := subprocess.Popen([*command, "-c", "nginx.conf", "-e", "stderr"]))
        await until(lambda: listening(port) or nginx.poll() is not None)

    yield start
    for nginx in started:
        nginx.kill()
        nginx.wait()


async def test_a_room_plays_through_nginx_and_joins_by_the_qr_code(start_web, start_nginx, browse):
    port = free_port()
    public = f"https://{PUBLIC_NAME}:{port}"
    await start_nginx(port, await start_web(WITHOUT_NETWORK, web={"public_url": public}))
    host = await browse(public)
    assert [cookie["secure"] for cookie in await host.context.cookies()] == [True]
    await say(host, "我昨天加班到半夜。")
    to_projector, to_audience = await links(host)
    assert to_projector.startswith(f"{public}/projector/")
    assert to_audience.startswith(f"{public}/audience/")

    projector = await browse(to_projector)
    assert await scan(projector) == await scan(host) == [to_audience]
    guest = await browse(to_audience, screen=PHONE)
    await guest.click("#cheer")
    await expect(projector.locator("#tally")).to_contain_text("好！1")
    await shout(guest, "养金鱼", "点题")
    await expect(projector.locator("#ballot")).to_contain_text("养金鱼")

    new_audience = (await links(host))[1]
    await expect(guest.locator("body")).to_contain_text("失效")
    assert await scan(host) == [new_audience] != [to_audience]
