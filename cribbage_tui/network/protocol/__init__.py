"""All that both ends of a connection must agree on."""
