package broken.application;

public interface Port {
    default void call() {}
}
