"""The whole store as one HTML page."""
