"""One table, without I/O: the replica of its log, and what a seat owes to it."""
