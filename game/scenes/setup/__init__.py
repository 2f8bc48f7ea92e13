"""The screens that prepare a match. The pause borrows some of them."""
