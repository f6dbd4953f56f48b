"""Lessons and drills. Nothing here touches a game, a result or a streak."""
