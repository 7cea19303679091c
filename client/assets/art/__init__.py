"""Leyline's pictures: seeded SVG, rasterised and packed into atlases at build time."""
