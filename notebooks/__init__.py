"""The notebooks that the `ipypuzzles` command copies out."""
