package broken.adapters.http;

import broken.adapters.cli.Command;
import broken.adapters.format.Parser;
import broken.adapters.format.internal.Secret;
import broken.library.Reader;
import com.google.inject.Guice;
import com.google.inject.Injector;

public final class Route {
    Command sibling;
    Parser shared;
    Secret secret;
    Reader library;
    Injector injector = Guice.createInjector();
}
