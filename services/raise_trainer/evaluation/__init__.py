"""How well an agent does on scenes: the paper's sections 4.4 and 4.5."""
