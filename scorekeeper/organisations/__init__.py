"""An organisation's own pages: its settings, its house rules and who may sign in to it."""
