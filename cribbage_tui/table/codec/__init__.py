"""Actions, views, events and messages as JSON values, and back. Saves and the wire share it.

Every key is spelled out here, and a key that has been released keeps its meaning. A key that is missing takes its
field's default, if it has one, so a newer field never refuses an older file. Reading raises `Malformed` and nothing
else.
"""
