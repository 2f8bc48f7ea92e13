"""All that outlives a run: settings, players, seen cards, the match and the house records."""
