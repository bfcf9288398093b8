package broken.common;

final class Stray {}
