"""The whole app as static files. Its services run on Pyodide, in a worker of the browser."""
