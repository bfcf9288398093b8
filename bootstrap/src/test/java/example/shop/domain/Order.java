package example.shop.domain;

public record Order(int items) {}
