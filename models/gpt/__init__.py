"""The bundled network: Chinese BERT with a LoRA adapter that writes, retrieves and classifies."""
