"""Evaluation, comparisons and reports."""
