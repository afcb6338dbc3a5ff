"""Generators behind one small protocol, with their corpus, training and metrics."""

import os

# The libraries read these when they are imported, which only modules of this package do.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
if os.environ.get("HF_ENDPOINT"):  # Xet would fetch from the hub's own servers, not the mirror
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
