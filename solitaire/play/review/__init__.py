"""Looking back at a game: its replay, second attempts, and the ended games still to be judged."""
