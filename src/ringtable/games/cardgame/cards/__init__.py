"""The card vocabulary: each word carries its behaviour and its text."""
