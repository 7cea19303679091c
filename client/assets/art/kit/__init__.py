"""The drawing kit that all sheets share. Every function returns SVG markup as a string."""
