"""How hard the fuzzing tests try. SCOREKEEPER_FUZZ=20 is twenty times the usual."""

import os

EFFORT = int(os.environ.get("SCOREKEEPER_FUZZ", "1"))
