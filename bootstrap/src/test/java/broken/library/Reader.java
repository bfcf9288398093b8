package broken.library;

import broken.application.Port;
import broken.library.internal.Guess;

public final class Reader {
    Port port;
    Guess guess;
}
