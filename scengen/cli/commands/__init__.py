"""One module for each command. Each imports its operation only when it runs, which keeps `--help` quick."""
