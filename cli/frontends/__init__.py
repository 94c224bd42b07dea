"""The three ways to show a session: a full screen, plain lines, and JSON for programs."""
