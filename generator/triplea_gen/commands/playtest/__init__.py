"""Playtests: the engine's AI plays a game many times, and the results become JSON and a report."""
