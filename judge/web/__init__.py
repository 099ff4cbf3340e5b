"""The web judge: a practice site for one learner, or the site of a class."""
