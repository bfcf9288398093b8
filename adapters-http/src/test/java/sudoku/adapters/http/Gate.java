package sudoku.adapters.http;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/** A hook that holds every call until the gate is opened or the call is interrupted. */
final class Gate implements Runnable {
    private final CountDownLatch opened = new CountDownLatch(1);
    private final AtomicInteger arrived = new AtomicInteger();

    @Override
    public void run() {
        arrived.incrementAndGet();
        try {
            opened.await();
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    int arrived() {
        return arrived.get();
    }

    void open() {
        opened.countDown();
    }
}
