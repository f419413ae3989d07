"""The rules, a chapter to a file.

A function that takes a `State` only answers; one that takes the `Game` changes it.
"""
