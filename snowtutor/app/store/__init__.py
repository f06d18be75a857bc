"""What learners leave behind, in one SQLite database."""
