@node "%~dp0..\kit\dist\sopkit.cjs" %*
