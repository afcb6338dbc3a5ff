"""What keeps a platform running: the worker, logs, health and metrics."""
