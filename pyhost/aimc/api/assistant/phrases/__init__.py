"""Everyday orders in chat, understood without a model. `table.py` lists them."""
