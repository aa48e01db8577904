"""Recording a student's program line by line, and reading it back at any step."""
