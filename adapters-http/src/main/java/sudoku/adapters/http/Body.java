package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.request.GradeRequest;
import sudoku.adapters.format.request.Inputs;
import sudoku.adapters.format.request.Request;
import sudoku.application.Parts;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Unreadable;

/** Opens the body of a request, with the puzzles of its query, as what a port takes. */
final class Body {
    private static final String SOURCE = "body";

    private Body() {}

    /**
     * The one case of a body that must not have more.
     *
     * @param requireReadable throws the 400 for a case that cannot be read
     */
    static <C> C only(Request<C> request, Inputs<C> inputs, Ticket ticket, Consumer<C> requireReadable) {
        List<C> cases = firstCases(open(request, inputs, ticket));
        cases.forEach(requireReadable);
        RefusedException.requireBoards(cases.size());
        if (cases.size() > 1) {
            String route = request instanceof GradeRequest ? "grade" : "check";
            throw Problem.badRequest("several boards; send them to " + route + "/batch");
        }
        inputs.leftOverPuzzle().ifPresent(fault -> {
            throw Problem.badRequest(fault.error());
        });
        return cases.get(0);
    }

    /** All of a batch. A mistake in it as a whole is a 400 or, once the reply has begun, a last unreadable report. */
    static <C> Parts<C> all(Request<C> request, Inputs<C> inputs, Ticket ticket) {
        try {
            Parts<C> parts = open(request, inputs, ticket);
            Source<C> first = parts.next();
            RefusedException.requireBoards(first == null ? 0 : 1);
            return new Batch<>(first, parts, inputs, ticket);
        } catch (RefusedException mistake) {
            return late(SOURCE, new Unreadable(1, String.valueOf(mistake.getMessage())), inputs, ticket);
        }
    }

    private static <C> Parts<C> open(Request<C> request, Inputs<C> inputs, Ticket ticket) {
        try {
            request.puzzle().ifPresent(text -> inputs.readPuzzles(new ByteArrayInputStream(text.getBytes(UTF_8))));
        } catch (RefusedException mistake) {
            throw new RefusedException("puzzle: " + mistake.getMessage());
        }
        return inputs.open(SOURCE, ticket.body());
    }

    /** Enough of them to tell whether there is more than one. */
    private static <C> List<C> firstCases(Parts<C> parts) {
        List<C> cases = new ArrayList<>();
        for (Source<C> part = parts.next(); part != null; part = parts.next()) {
            for (Source.Batch<C> batch = part.next(); batch != null; batch = part.next()) {
                cases.addAll(batch.read());
                if (cases.size() > 1) {
                    return cases;
                }
            }
        }
        return cases;
    }

    private static <C> Parts<C> late(String source, Unreadable fault, Inputs<C> inputs, Ticket ticket) {
        if (ticket.canStillRefuse()) {
            throw Problem.badRequest(fault.error());
        }
        return inputs.ofFault(source, fault);
    }

    /** The parts of a body, and after them a puzzle that is left over, which shows only then. */
    private static final class Batch<C> implements Parts<C> {
        private final Parts<C> rest;
        private final Inputs<C> inputs;
        private final Ticket ticket;
        private @Nullable Source<C> first;
        private boolean ended;

        Batch(@Nullable Source<C> first, Parts<C> rest, Inputs<C> inputs, Ticket ticket) {
            this.first = first;
            this.rest = rest;
            this.inputs = inputs;
            this.ticket = ticket;
        }

        @Override
        public @Nullable Source<C> next() {
            Source<C> part = first != null ? first : rest.next();
            first = null;
            if (part != null || ended) {
                return part;
            }
            ended = true;
            return inputs.leftOverPuzzle()
                    .map(fault -> late("puzzle", fault, inputs, ticket).next())
                    .orElse(null);
        }
    }
}
