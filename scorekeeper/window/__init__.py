"""`scorekeeper app`: a small window that runs the site, for those who use no terminal.

It loads Django only once the site is up, so that it can show why the site did not start.
"""
