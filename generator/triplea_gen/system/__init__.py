"""The disk, processes and file names, on every operating system."""
