"""Simulated sample footage. A point is a complex number of metres: x right, y up."""
