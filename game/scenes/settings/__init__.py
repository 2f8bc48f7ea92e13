"""The settings, and the screens behind them."""
