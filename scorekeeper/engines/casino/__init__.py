"""Casino: the scorer and the play engine."""
