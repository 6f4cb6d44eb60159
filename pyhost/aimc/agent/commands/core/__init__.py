"""What every command is made of, and how commands are read, listed and resumed."""
