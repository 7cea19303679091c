"""Enemies, one module to a family. Each is a function of a `Pose`, and `roster` lists them."""
