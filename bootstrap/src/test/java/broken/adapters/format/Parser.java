package broken.adapters.format;

import broken.adapters.http.Route;
import broken.application.Port;
import broken.library.Reader;
import broken.library.internal.Guess;

public final class Parser {
    Route user;
    Reader library;
    Guess guess;

    void parse(Port port) {
        port.call();
    }
}
