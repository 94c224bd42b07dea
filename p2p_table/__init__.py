"""What makes a table a game, and a node. Internal: the command line is the public interface."""
