"""Plants and reaps."""
