"""Looking back at a game: its replay, its puzzles, and the ended games still to be judged."""
