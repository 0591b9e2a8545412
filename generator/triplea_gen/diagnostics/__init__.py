"""What is wrong with an input: findings, their codes, limits and hints."""
