"""Any transformers model as a generator, and its fine-tuning."""
