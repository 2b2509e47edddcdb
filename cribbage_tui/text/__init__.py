"""Events and views into sentences, what people type into values, and the translations."""
