package broken.adapters.format.internal;

public final class Secret {}
