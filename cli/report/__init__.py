"""After the game: what a log proves, in words, as a web page, and played again."""
