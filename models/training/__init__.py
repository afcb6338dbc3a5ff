"""Fine-tuning, on torch, transformers and peft. Nothing that serves a show imports this."""
