"""The host: what there is to say, in which words, and when."""
