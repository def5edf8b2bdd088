import os
import time

import pytest

from structs.toolchain.cache import BuildCache, CacheEntry, compute_key


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b'["", 1]', b'["", [1.5]]', b"\xff"])
@pytest.mark.parametrize("suffix", ["", ".json"])
def test_a_damaged_entry_is_a_miss(tmp_path, damage, suffix):
    cache, entry = BuildCache(tmp_path), CacheEntry(b"object")
    path = cache.get_path(compute_key(1))
    cache.store(path, entry)
    assert cache.load(path) == entry
    path.with_name(path.name + suffix).write_bytes(damage)
    assert cache.load(path) is None


def test_pruning_deletes_the_oldest_entries_and_no_file_of_the_user(tmp_path):
    cache = BuildCache(tmp_path, max_bytes=3500)
    key = compute_key("user")
    user_names = ["notes.txt", f"{key}.so", f"{key}.out", f"npstructs-{key}.out.txt"]
    partial_name = f"npstructs-{key}.out.{'0' * 16}.partial"
    for name in [*user_names, partial_name]:
        (tmp_path / name).write_bytes(bytes(9000))
        os.utime(tmp_path / name, (0, 0))
    paths = [cache.get_path(compute_key(index)) for index in range(5)]
    for timestamp, path in enumerate(paths, 1):
        cache.store(path, CacheEntry(bytes(1000)))
        for file in tmp_path.glob(f"{path.name}*"):
            os.utime(file, (timestamp, timestamp))
    assert cache.load(paths[0])
    cache.prune()
    assert [bool(cache.load(path)) for path in paths] == [True, False, False, True, True]
    assert all((tmp_path / name).exists() for name in user_names)
    assert not (tmp_path / partial_name).exists()


@pytest.mark.parametrize("is_edited", [False, True])
def test_an_edit_during_the_run_prevents_caching_but_a_hard_link_does_not(tmp_path, is_edited):
    header = tmp_path / "a.h"
    header.touch()
    cache = BuildCache(tmp_path / "builds")
    time.sleep(0.02)  # file timestamps advance in steps of several milliseconds
    (tmp_path / "link.h").hardlink_to(header)  # as uv does when it installs NumPy elsewhere
    if is_edited:
        header.write_text("int x;")
    path = cache.get_path(compute_key(1))
    cache.store(path, CacheEntry(b"object", (str(header),)))
    assert (cache.load(path) is None) == is_edited
