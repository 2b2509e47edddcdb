"""The words of a table across computers."""
