"""The application: docs/architecture.md describes its layers."""
