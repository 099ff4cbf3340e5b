"""Works out from the syntax what a function uses, for `forbid` and for finding problems."""
