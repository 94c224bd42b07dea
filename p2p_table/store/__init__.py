"""What a machine keeps on disk: its player's profile and keys, journals, and fairness logs."""
