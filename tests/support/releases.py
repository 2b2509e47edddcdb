"""Earlier releases, taken from git, to run beside today's code."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASE_1_0 = "3167bc7"
RELEASE_1_1 = "83e10f9"


def files_of(commit, folder):
    """The contents of a folder's files at a commit, by their paths in it. A test skips where there is no history."""
    try:
        archive = subprocess.run(["git", "archive", f"{commit}:{folder}"], cwd=ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git cannot give commit {commit}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        return {member.name: files.extractfile(member).read() for member in files if member.isfile()}


def unpack_release(commit, folder):
    """Put a release's package in a folder, and give that folder, for `PYTHONPATH`."""
    for name, content in files_of(commit, "cribbage_tui").items():
        path = Path(folder, "cribbage_tui", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return Path(folder)
