"""Works out from the syntax which statements the graded code needs."""
