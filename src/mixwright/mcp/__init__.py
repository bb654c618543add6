"""The Model Context Protocol server: eight tools over the use cases."""
