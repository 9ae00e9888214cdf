"""Pairing as pure functions of plain values. A team is its number; nothing here knows the database."""
