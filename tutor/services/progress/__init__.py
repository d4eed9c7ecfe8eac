"""How far a learner has come, and what counts as solved."""
