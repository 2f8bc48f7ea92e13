"""What screens are made of: the scene stack, menus, items, dialogs, toasts, rows and grids."""
