"""Advice on a move, and the judgement of one, by the expert's measure."""
