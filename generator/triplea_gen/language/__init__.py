"""The variant language: from positioned trees, through inheritance, to a typed `Variant`."""
