"""A party: one table on the big screen, and a seat on every phone."""
