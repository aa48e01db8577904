"""Rules, solvers and still pictures. Nothing here imports a widget library."""
