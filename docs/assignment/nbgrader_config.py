c = get_config()  # noqa: F821
c.CourseDirectory.course_id = "puzzles"
c.Execute.timeout = 60  # seconds to a cell; one cell checks a solver on several boards
