"""What works alongside every cartridge. Each folder can be deleted, and the rest still runs."""
