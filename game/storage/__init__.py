"""What is saved between runs: settings, players, seen cards, the match and the house records."""
