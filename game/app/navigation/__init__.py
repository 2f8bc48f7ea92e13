"""Which screen leads to which: by the routes that scenes ask for, and by the events of a match."""
