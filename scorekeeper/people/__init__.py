"""The register: who is who, and what the public may know of them."""
