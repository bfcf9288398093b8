package example.shop.application;

import example.shop.domain.Order;

public final class Shop implements PlaceOrder {
    @Override
    public boolean place(Order order) {
        return order.items() > 0;
    }
}
