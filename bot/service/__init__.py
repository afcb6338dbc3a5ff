"""What keeps a stage running: the worker, logs, health and metrics."""
