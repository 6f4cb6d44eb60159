"""The live page, at /ui."""
