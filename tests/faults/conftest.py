import subprocess

import pytest


class Disk:
    """A small file system of its own, which can fill up or turn read-only even for root."""

    def __init__(self, path):
        self.path = path

    def remount(self, options):
        subprocess.run(["mount", "-o", f"remount,{options}", self.path], check=True)

    def fill(self):
        with pytest.raises(OSError, match="No space"):
            (self.path / "ballast").write_bytes(bytes(32 << 20))

    def empty(self):
        (self.path / "ballast").unlink()


@pytest.fixture
def disk(home):
    home.mkdir()
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=16m,mode=700", "none", home], check=False
    ).returncode:
        pytest.skip("mounting a small file system needs root on Linux")
    yield Disk(home)
    subprocess.run(["umount", "--lazy", home], check=True)
