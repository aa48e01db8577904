"""Running a student's code under one tracer and one timeout."""
