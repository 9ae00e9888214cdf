"""What the pages share: access, forms and tables."""
