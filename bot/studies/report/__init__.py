"""What `crosstalk report` makes of a study: its statistics, its page and its exports."""
