"""Daily practice, drills, puzzles and the speed games."""
