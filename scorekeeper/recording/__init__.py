"""Recording a deal card by card, and stepping through it."""
