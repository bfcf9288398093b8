package broken.bootstrap;

import com.google.inject.Injector;

public final class Wiring {
    Injector injector;
}
