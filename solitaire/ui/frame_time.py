"""The time of the frame being made. Every part reads the same one, and a test can set it."""


class FrameTime:
    def __init__(self, now: float) -> None:
        self.now = now
