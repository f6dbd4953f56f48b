"""The coach's C code, and how it is compiled. `coach.compiled` calls it."""
