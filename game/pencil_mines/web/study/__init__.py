"""The pages that teach: the lessons and the solver. They hold boards, but no game."""
