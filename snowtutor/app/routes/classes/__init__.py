"""The pages of a class: the teacher's desk, the projector, and each learner's screen."""
