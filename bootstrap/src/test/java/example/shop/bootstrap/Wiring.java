package example.shop.bootstrap;

import example.shop.adapters.web.Checkout;
import example.shop.application.Shop;

final class Wiring {
    final Checkout checkout = new Checkout(new Shop());
}
