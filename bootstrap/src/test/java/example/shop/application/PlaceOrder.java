package example.shop.application;

import example.shop.domain.Order;

public interface PlaceOrder {
    boolean place(Order order);
}
