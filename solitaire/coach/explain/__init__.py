"""Works out the reasons for hints and for mistakes, as data that `words` turns into sentences."""
