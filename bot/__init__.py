"""The application: shows, the performer, and the stages that they play on."""
