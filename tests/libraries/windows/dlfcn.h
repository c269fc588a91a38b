// Stands in for the POSIX header, of which the mock driver needs nothing on Windows.
