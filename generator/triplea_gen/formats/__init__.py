"""Read and write the engine's files: game XML, text files, map folders and zips."""
