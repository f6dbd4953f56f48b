"""The entry point of `python -m solitaire` and of the packaged program."""

import sys

if __name__ == "__main__":
    from solitaire.cli import main

    sys.exit(main())
