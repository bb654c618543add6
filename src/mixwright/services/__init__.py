"""Clients of the web services, each on the one base in `http`."""
