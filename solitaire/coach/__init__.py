"""The coach: gives hints, odds of winning and reviews, from only the cards that the player sees."""
