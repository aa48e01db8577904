"""What every layer uses: errors, arrays, files, settings, checking arguments and wording."""
