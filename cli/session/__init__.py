"""An evening at the terminal: the start screen, a lobby, a table. Any front end can show it."""
