"""One module for each command. The command line imports only the one that runs."""
