"""The entry point of `python -m solitaire` and of the packaged program.

The helper process starts here too, and must not open a window.
"""

import sys

from solitaire.helper import HELPER_FLAG

if __name__ == "__main__":
    if sys.argv[1:] == [HELPER_FLAG]:
        from solitaire.helper.serve import serve

        serve()
    elif len(sys.argv) == 3 and sys.argv[1] == "--self-check":
        from solitaire.ui.window import self_check

        sys.exit(self_check.run(sys.argv[2]))
    else:
        from solitaire.cli.main import main

        sys.exit(main())
