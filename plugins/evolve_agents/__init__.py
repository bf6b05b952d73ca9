"""Agents in a hierarchy, with a lifecycle, a constitution and four loops."""
