"""Puts the parts together. Only here is it known which parts there are."""
