"""Redis: rooms, queues and ratings."""
