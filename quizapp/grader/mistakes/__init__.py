"""Works out the result that a mistake leads to."""
