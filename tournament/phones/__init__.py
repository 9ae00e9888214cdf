"""What a team does on its own phone: find its table, call a director, keep and sign the sheet."""
