import sys

from cribbage_tui.cli import main

sys.exit(main())
