"""The node: finding tables, linking to their players, the lobby, and keeping a game in step."""
