"""The evening around the moves: getting ready, tips, guesses, pauses, the ending, the next game."""
