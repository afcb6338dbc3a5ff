import os
import shutil
import signal
import tempfile

import pytest
import redis

from bot.store.private import PrivateRedis


def client(private):
    return redis.Redis.from_url(private.url)


def test_it_is_shared_and_the_last_one_out_stops_it(tmp_path):
    home = tmp_path / ("a very long name " * 8)
    with PrivateRedis(home) as first:
        with PrivateRedis(home) as second:
            assert client(first).info()["process_id"] == client(second).info()["process_id"]
        assert client(first).info()["tcp_port"] == 0
    assert not (home / "redis" / "redis.sock").exists()
    assert (home / "redis").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["家 #1?%20", "long " * 30], ids=["odd home", "long home"])
def test_a_long_or_cleaned_temp_folder_does_not_matter(tmp_path_factory, monkeypatch, name):
    (temp := tmp_path_factory.mktemp("t") / ("long " * 30)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temp))
    home = tmp_path_factory.mktemp("h") / name
    with PrivateRedis(home) as private:
        shutil.rmtree(temp)
        assert client(private).ping()
    assert not (home / "redis" / "redis.sock").exists()


def test_it_comes_back_with_its_data_after_a_kill(tmp_path):
    with PrivateRedis(tmp_path) as private:
        client(private).set("line", "kept")
        pid = client(private).info()["process_id"]
        os.kill(pid, signal.SIGKILL)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        private.revive()
        assert client(private).get("line") == b"kept"
