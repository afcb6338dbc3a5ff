"""The web platform: the host's page, the projector and the audience's page."""
