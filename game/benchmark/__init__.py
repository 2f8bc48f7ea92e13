"""`benchmark`: the real game beside a bare pygame loop, each in processes of its own."""
