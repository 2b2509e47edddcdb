"""A game and its host: who sits where, the record, the referee, and the messages that players' apps share with it."""
