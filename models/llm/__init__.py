"""Large language models: their prompts, their answers, and the servers that run them."""
