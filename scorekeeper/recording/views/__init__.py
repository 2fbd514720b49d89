"""The pages for recording a deal, and for stepping through one."""
