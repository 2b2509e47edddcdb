"""Lays out the portable folder and zips it. `.ci/make-windows-zip` fetches what it needs, and runs it."""

import argparse
import shutil
from pathlib import Path

import launcher
import licences
import pages
import runtime

ROOT = Path(__file__).parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="a conda environment with Python for Windows")
    parser.add_argument("folder", type=Path, help="where to lay the files out; it must not exist")
    parser.add_argument("zip", type=Path)
    given = parser.parse_args()
    folder: Path = given.folder

    libraries = runtime.install_game(ROOT, folder / launcher.RUNTIME)
    taken = runtime.copy_python(given.python, folder / launcher.RUNTIME)
    licences.gather(given.python, taken, libraries, folder / "Licences")
    pages.write(ROOT, folder)
    launcher.write(folder)
    # No folder at the top: Extract All makes one, and opens it.
    made = Path(shutil.make_archive(str(given.zip.with_suffix("")), "zip", folder))
    print(f"{given.zip} is {made.stat().st_size / 10**6:.1f} MB.")


if __name__ == "__main__":
    main()
