"""The entry point of `python -m solitaire` and of the packaged program."""

import sys

if __name__ == "__main__":
    # In a packaged program the solver's processes start here too, and must not open a window.
    # They always have arguments, so a plain start need not pay for the import.
    if len(sys.argv) > 1 and getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()

    from solitaire.cli import main

    sys.exit(main())
