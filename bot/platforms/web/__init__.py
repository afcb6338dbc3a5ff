"""The stage in the browser: the host's page, the projector and the audience's page."""
