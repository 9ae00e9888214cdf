"""Sums of money on a page."""

from django import template

from tournament.subjects.money.amounts import dollars, short_dollars

register = template.Library()
register.filter(dollars)
register.filter(short_dollars)
