"""The strong bot. `forecast` prices the posters, `prices` the plays, and `bot` chooses."""
