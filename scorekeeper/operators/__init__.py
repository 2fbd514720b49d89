"""What the operator decides: who may found an organisation, and who else is an operator."""
