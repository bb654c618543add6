"""Language models. Only `client` and the modules that import it need the `llm` extra."""
