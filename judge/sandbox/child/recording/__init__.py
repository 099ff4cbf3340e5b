"""Records a call's variables, for stages and for the shapes at an error."""
