"""The zip for Windows: `build` makes it on Linux, and `trial` tries it under Wine."""
