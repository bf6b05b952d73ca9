"""Learn repairs of failed calls, with no model."""
