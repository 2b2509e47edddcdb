import sys

from cribbage_tui.cli import main

if __name__ == "__main__":
    sys.exit(main())
