"""The entry point of `python -m solitaire` and of the packaged program.

The solver's processes start here too, and must not open a window.
"""

import sys

from solitaire.solver import worker

if __name__ == "__main__":
    if sys.argv[1:] == [worker.WORKER_FLAG]:
        worker.serve()
        sys.exit()
    # Only a survey's processes have these arguments, so no other start pays for the import.
    if getattr(sys, "frozen", False) and {"-c", "--multiprocessing-fork"} & set(sys.argv):
        import multiprocessing

        multiprocessing.freeze_support()

    from solitaire.cli import main

    sys.exit(main())
