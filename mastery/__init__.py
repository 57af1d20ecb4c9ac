"""Each owned pet's record and level, and each account's achievements. All of it follows from verdicts."""
