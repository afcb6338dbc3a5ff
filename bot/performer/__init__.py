"""One line from a show: plan, draft, rewrite, edit."""
