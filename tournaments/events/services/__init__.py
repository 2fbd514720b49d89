"""All writing. Each service is one transaction, and one step in the log."""
