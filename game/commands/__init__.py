"""The subcommands, which open no window."""
