"""What hosts read and write: the catalog, the spool, the live episode. Standard library only."""
