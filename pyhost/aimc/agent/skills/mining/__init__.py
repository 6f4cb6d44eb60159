"""Finds blocks and takes them: ores, rock and trees."""
