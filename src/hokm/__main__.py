"""`python -m hokm`."""

import sys

from hokm.cli import main

if __name__ == "__main__":
    sys.exit(main())
