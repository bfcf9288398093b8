package sudoku.application;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one loop behind both ports. It works on the batches of a source in parallel, and hands the results to the caller
 * in the source's order.
 *
 * <p>Workers take turns at the source. Each queues its task before it lets the next one in, which keeps the order, and
 * the queue is short, which bounds the memory. The caller only waits for results, so a finished one is never stuck
 * behind a source that blocks.
 *
 * @param <T> what the source supplies
 * @param <R> the result of the work on one batch
 */
final class Pipeline<T, R> implements AutoCloseable {
    /** The caller does the first two takes itself: a source of one batch then ends before any thread starts. */
    private static final int TAKES_BY_CALLER = 2;

    private static final long HEAP_FOR_A_THREAD = 24 << 20;

    private final Source<T> source;
    private final Function<Source.Batch<T>, R> work;
    private final int threads;
    private final BlockingQueue<FutureTask<@Nullable R>> inOrder;
    private final List<Thread> workers = new ArrayList<>();
    private int takesByCaller;
    private volatile boolean ended;

    /** A failure that could not even be queued, for want of memory. A batch is lost with it. */
    private volatile @Nullable Error unqueued;

    private Pipeline(Source<T> source, Function<Source.Batch<T>, R> work, int threads) {
        this.source = source;
        this.work = work;
        this.threads = threads;
        this.inOrder = new ArrayBlockingQueue<>(2 * threads);
    }

    /**
     * Makes a report of each item of an input, and returns their totals.
     *
     * @param count gives the totals of one batch's reports
     * @param plus adds up two totals
     */
    static <T, R, S> S run(
            Parts<T> input, Function<T, R> judge, Sink<R> sink, Function<List<R>, S> count, BinaryOperator<S> plus) {
        return run(input, judge, sink, count, plus, usableCores());
    }

    static <T, R, S> S run(
            Parts<T> input,
            Function<T, R> judge,
            Sink<R> sink,
            Function<List<R>, S> count,
            BinaryOperator<S> plus,
            int threads) {
        S totals = count.apply(List.of());
        for (Source<T> part = input.next(); part != null; part = input.next()) {
            try (var batches = new Pipeline<>(part, batch -> Counted.of(batch.read(), judge, count), threads)) {
                for (Counted<R, S> batch = batches.next(); batch != null; batch = batches.next()) {
                    sink.accept(batch.reports());
                    totals = plus.apply(totals, batch.totals());
                }
            }
        }
        return totals;
    }

    /** A batch is counted by the thread that judged it, while its reports are still in that core's cache. */
    private record Counted<R, S>(List<R> reports, S totals) {
        static <T, R, S> Counted<R, S> of(List<? extends T> items, Function<T, R> judge, Function<List<R>, S> count) {
            List<R> reports = new ArrayList<>(items.size());
            for (T item : items) {
                reports.add(judge.apply(item));
            }
            return new Counted<>(reports, count.apply(reports));
        }
    }

    /** All cores, unless the heap is too small for the batches of so many threads. */
    private static int usableCores() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_FOR_A_THREAD + 1);
    }

    /** The next result, or null at the end. Throws what the source or the work threw. */
    private @Nullable R next() {
        try {
            if (takesByCaller < TAKES_BY_CALLER) {
                FutureTask<@Nullable R> task = take();
                if (++takesByCaller == TAKES_BY_CALLER && !ended) {
                    while (workers.size() < threads) {
                        workers.add(new Thread(this::keepWorking, "sudoku-check"));
                    }
                    workers.forEach(Thread::start);
                }
                task.run();
            }
            FutureTask<@Nullable R> next = null;
            while (next == null) {
                next = inOrder.poll(1, TimeUnit.SECONDS);
                if (unqueued != null) {
                    throw unqueued;
                }
            }
            return next.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the check was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    /** Queues a task for the next batch. The end of the source, or its failure, takes its turn as a task too. */
    private synchronized FutureTask<@Nullable R> take() throws InterruptedException {
        try {
            FutureTask<@Nullable R> task = nextTask();
            inOrder.put(task);
            return task;
        } catch (OutOfMemoryError failure) {
            unqueued = failure;
            ended = true;
            throw failure;
        }
    }

    private FutureTask<@Nullable R> nextTask() {
        FutureTask<@Nullable R> task;
        try {
            Source.Batch<T> batch = ended ? null : source.next();
            if (batch == null) {
                ended = true;
            }
            task = new FutureTask<>(() -> batch == null ? null : work.apply(batch));
        } catch (Exception | Error failure) { // other JVM languages throw checked ones too
            ended = true;
            task = new FutureTask<>(() -> {
                throw failure;
            });
        }
        return task;
    }

    private void keepWorking() {
        try {
            while (!ended) {
                take().run();
            }
        } catch (InterruptedException | OutOfMemoryError over) {
            // Nobody waits for more results, or the caller learns why there are none.
        }
    }

    /** Stops the workers and waits for them, so that the caller may close the source. */
    @Override
    public void close() {
        ended = true;
        inOrder.clear(); // room for each worker's last task, in case its source swallows the interrupt
        workers.forEach(Thread::interrupt);
        boolean interrupted = false;
        for (Thread worker : workers) {
            while (worker.isAlive()) {
                try {
                    worker.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
