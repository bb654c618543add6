"""From words to a Spec, with no model: a grammar of tables over tokens that keep their place in the text."""
