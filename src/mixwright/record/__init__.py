"""What mixwright keeps of its own work: Runs and their parts."""
