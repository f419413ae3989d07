"""The rules, a chapter to a file.

A function that takes a `State` only answers; one that takes the `Game` changes it. The chapters
call each other in circles, so they import one another as modules.
"""
