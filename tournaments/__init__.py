"""Many tables: entrants, series, seating, standings and reports."""
