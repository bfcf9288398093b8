package example.shop.adapters.web;

import example.shop.application.PlaceOrder;
import example.shop.domain.Order;

public record Checkout(PlaceOrder orders) {
    public int post(int items) {
        return orders.place(new Order(items)) ? 201 : 400;
    }
}
