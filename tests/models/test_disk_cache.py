from models.disk_cache import cached_bytes


def test_it_is_built_again_only_when_it_must_be(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cached_bytes("name", "inputs", lambda: b"one") == b"one"
    assert cached_bytes("name", "inputs", lambda: b"two") == b"one"
    assert cached_bytes("name", "others", lambda: b"three") == b"three"
    path = tmp_path / "crosstalk" / "name"
    path.write_bytes(path.read_bytes()[:-1])
    assert cached_bytes("name", "others", lambda: b"four") == b"four"


def test_it_works_with_no_folder_to_write_in(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert cached_bytes("name", "inputs", lambda: b"one") == b"one"
