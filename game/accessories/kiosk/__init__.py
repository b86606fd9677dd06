"""What a machine in a public place does between and around its visitors."""
