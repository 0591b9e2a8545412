"""The sections of a variant as records. Each key is declared once, for reading, the schema and the manual."""
