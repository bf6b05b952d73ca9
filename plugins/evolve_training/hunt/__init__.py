"""Hunt: gather examples and documents. All of it is untrusted data, and none of it is run or obeyed."""
