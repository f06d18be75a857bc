"""`snowtutor publish`: the app as a static site, with Python in a browser's worker.

`inside/` runs in that Python, and `browser/` around it. The rest builds the site.
"""
