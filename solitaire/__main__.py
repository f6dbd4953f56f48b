"""The entry point of `python -m solitaire` and of the packaged program.

The program runs as one of three things:

- the *helper*: the second process, without a window, in which the solver and the coach run;
- the self-check, with which a build tests the packaged program in a scratch folder;
- the ordinary command line, which by default opens the window.

Each branch imports only its own code, so that the helper does not load pygame and the window's
start is not delayed.
"""

import sys

from solitaire.helper import HELPER_FLAG

if __name__ == "__main__":
    if sys.argv[1:] == [HELPER_FLAG]:
        from solitaire.helper.serve import serve

        serve()
    elif len(sys.argv) == 3 and sys.argv[1] == "--self-check":
        from solitaire.ui.platform.pygame_loader import import_pygame_quickly

        import_pygame_quickly()  # As the game itself does.
        from solitaire.ui.window import self_check

        sys.exit(self_check.run(sys.argv[2]))
    else:
        from solitaire.cli.main import main

        sys.exit(main())
