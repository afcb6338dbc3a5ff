"""The bundled model: Chinese BERT made a left-to-right decoder by a LoRA adapter."""
