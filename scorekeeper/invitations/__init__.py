"""How people and organisations join: by an invitation, or by signing up."""
