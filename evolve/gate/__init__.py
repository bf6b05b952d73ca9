"""The one door: quarantine, scan, then activate, hold or reject."""
