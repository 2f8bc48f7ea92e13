"""Messages, their translation, and what players call things."""
