package broken.domain;

import broken.application.Port;

final class Outward {
    Port port;
}
