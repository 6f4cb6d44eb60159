"""Work that goes through menus: trading, enchanting, brewing, and the benches."""
