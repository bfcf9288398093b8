package broken.adapters.format;

import broken.adapters.http.Route;

public final class Parser {
    Route user;
}
