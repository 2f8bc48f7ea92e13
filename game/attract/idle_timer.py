"""When the attract mode starts: on the title, once nobody has pressed anything for a while."""

IDLE_SECONDS = 30


class IdleTimer:
    def __init__(self) -> None:
        self._seconds = 0.0

    def reset(self) -> None:
        self._seconds = 0.0

    def runs_out_in(self, seconds: float) -> bool:
        self._seconds += seconds
        return self._seconds >= IDLE_SECONDS
