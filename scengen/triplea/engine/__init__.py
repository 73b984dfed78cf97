"""Finding a real TripleA, and driving it without a window through a small Java program of our own."""
