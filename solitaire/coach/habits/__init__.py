"""The habits that win, and the drills that teach them."""
