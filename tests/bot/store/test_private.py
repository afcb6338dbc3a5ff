import os
import signal

import redis

from bot.store.private import PrivateRedis


def client(private):
    return redis.Redis.from_url(f"unix://{private.socket}")


def test_it_is_shared_and_the_last_one_out_stops_it(tmp_path):
    home = tmp_path / ("a very long name " * 8)
    with PrivateRedis(home) as first:
        with PrivateRedis(home) as second:
            assert client(first).info()["process_id"] == client(second).info()["process_id"]
        assert client(first).info()["tcp_port"] == 0
    assert not (home / "redis" / "redis.sock").exists()
    assert (home / "redis").stat().st_mode & 0o077 == 0


def test_it_comes_back_with_its_data_after_a_kill(tmp_path):
    with PrivateRedis(tmp_path) as private:
        client(private).set("line", "kept")
        pid = client(private).info()["process_id"]
        os.kill(pid, signal.SIGKILL)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        private.revive()
        assert client(private).get("line") == b"kept"
