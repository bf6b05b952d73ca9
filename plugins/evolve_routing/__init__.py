"""Remember which agent is good at what."""
