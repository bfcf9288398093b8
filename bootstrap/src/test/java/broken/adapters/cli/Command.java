package broken.adapters.cli;

import broken.application.Port;
import broken.application.UseCase;
import broken.bootstrap.Wiring;

public final class Command {
    Port port;
    UseCase useCase;
    Wiring wiring;

    void run() {
        port.call();
    }
}
