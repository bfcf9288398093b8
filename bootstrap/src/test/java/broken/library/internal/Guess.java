package broken.library.internal;

public final class Guess {}
