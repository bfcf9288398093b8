package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.util.concurrent.CancellationException;

/** Turns whatever a route or a filter throws into a {@link Problem} for the client. */
final class Failures {
    /** Made beforehand, as it is needed when the heap has no room even for a 500. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final IOException UNANSWERED = new IOException("the failure of a request could not be answered");

    private Failures() {}

    /** Once a reply has started, a failure is thrown as an {@link IOException}, and the server drops the connection. */
    static void guard(HttpExchange exchange, HttpHandler handler) throws IOException {
        try {
            handleOrAnswer(exchange, handler);
        } catch (RuntimeException | Error answering) {
            throw UNANSWERED;
        }
    }

    private static void handleOrAnswer(HttpExchange exchange, HttpHandler handler) throws IOException {
        try {
            handler.handle(exchange);
        } catch (Problem problem) {
            answer(exchange, problem);
        } catch (CancellationException interrupted) {
            answer(exchange, Problem.stopping()); // or its client has gone, and then the reply has started
        } catch (UncheckedIOException failure) {
            if (exchange.getResponseCode() > 0) {
                throw new IOException("the client has gone", failure);
            }
            fail(exchange, failure);
        } catch (RuntimeException | Error failure) {
            fail(exchange, failure); // an Error that escaped would leave the client waiting for ever
        }
    }

    private static void fail(HttpExchange exchange, Throwable failure) throws IOException {
        System.getLogger(Failures.class.getPackageName()).log(Level.ERROR, "A request failed", failure);
        answer(exchange, Problem.internal());
    }

    private static void answer(HttpExchange exchange, Problem problem) throws IOException {
        if (exchange.getResponseCode() > 0) {
            throw new IOException("the reply is cut short", problem);
        }
        problem.send(exchange);
    }
}
