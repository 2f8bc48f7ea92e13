"""When the attract mode starts."""

#: On the title, with nobody pressing anything.
IDLE_SECONDS = 30
