package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Decoding;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.GradeRequest;
import sudoku.adapters.format.request.Inputs;
import sudoku.adapters.format.request.Request;
import sudoku.application.Criteria;
import sudoku.application.Parts;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Unreadable;
import sudoku.domain.SearchLimit;

/**
 * The body of one request, with the puzzles of its query, as what a port takes. Close it before the reply is completed,
 * so that the client's next request is never refused for what this one holds. For one thread at a time.
 *
 * @param <C> what the port takes for each record
 */
final class Body<C> implements AutoCloseable {
    private static final String SOURCE = "body";

    /** For a report on the body as a whole. */
    static final Origin START = new Start(SOURCE, Optional.empty(), 1);

    private final Request<C> request;
    private final Ticket ticket;
    private final Inputs<C> inputs;

    private record Start(String source, Optional<String> sheet, long line) implements Origin {}

    Body(Request<C> request, Ticket ticket) {
        this.request = request;
        this.ticket = ticket;
        this.inputs = request.inputs(ticket);
    }

    /**
     * The one case of a body that must not have more.
     *
     * @param requireReadable throws the refusal of a case that cannot be read
     */
    C only(Consumer<C> requireReadable) throws IOException {
        if (request.searches()) {
            ticket.enterBeforeReading();
        }
        List<C> cases = firstCases(open());
        if (cases.isEmpty()
                && request instanceof GradeRequest
                && request.puzzle().isPresent()) {
            cases = asOneReply();
        }
        cases.forEach(requireReadable);
        RefusedException.requireBoards(cases.size());
        if (cases.size() > 1) {
            String route = request instanceof GradeRequest ? "grade" : "check";
            throw new RefusedException("several boards; send them to " + route + "/batch");
        }
        inputs.leftOverPuzzle().ifPresent(fault -> {
            throw new RefusedException(fault.error());
        });
        return cases.get(0);
    }

    /** Lets the work on the one case begin, and returns its criteria, under which a long search waits for its turn. */
    Criteria startWork(Criteria criteria, boolean maySearch) {
        ticket.startWork(maySearch);
        return criteria.withLimit(new SearchLimit(criteria.limit().steps(), ticket::beforeLongSearch));
    }

    /**
     * All the cases of a batch, on which the work may then begin. A mistake in the batch as a whole is a 400 or, once
     * the reply has begun, a last unreadable report.
     */
    Parts<C> all() {
        Parts<C> parts;
        try {
            parts = new PartsThenLeftOver(open());
        } catch (RefusedException mistake) {
            parts = refuseOrReport(SOURCE, new Unreadable(1, String.valueOf(mistake.getMessage())));
        }
        ticket.startWork(request.searches());
        return parts;
    }

    long skippedLines() {
        return inputs.skippedLines();
    }

    /** Throws the refusal of a record, unless the 200 has been sent. */
    void refuseUnlessBegun(long line, String cause) {
        if (ticket.canStillRefuse()) {
            throw refusal(line, cause);
        }
    }

    static RefusedException refusal(long line, String cause) {
        return new RefusedException("line " + line + ": " + cause);
    }

    @Override
    public void close() throws IOException {
        try (ticket) {
            inputs.close();
        }
    }

    private Parts<C> open() {
        try {
            request.puzzle().ifPresent(text -> inputs.readPuzzles(new ByteArrayInputStream(text.getBytes(UTF_8))));
        } catch (RefusedException mistake) {
            throw new RefusedException("puzzle: " + mistake.getMessage());
        }
        return inputs.open(SOURCE, ticket.upload());
    }

    /** Text with no board is still a reply to its puzzle, so it is read again as the field of a record. */
    private List<C> asOneReply() throws IOException {
        ticket.upload().reset();
        byte[] text = Decoding.asUtf8(Decoding.inflated(ticket.upload())).readAllBytes();
        String record = JsonNodeFactory.instance
                .objectNode()
                .put("response", new String(text, UTF_8))
                .toString();
        try {
            return firstCases(inputs.open(SOURCE, new ByteArrayInputStream(record.getBytes(UTF_8))));
        } catch (RefusedException optionsWantOtherFields) {
            return List.of();
        }
    }

    /** Enough of them to tell whether there is more than one. */
    private List<C> firstCases(Parts<C> parts) {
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

    private Parts<C> refuseOrReport(String source, Unreadable fault) {
        if (ticket.canStillRefuse()) {
            throw new RefusedException(fault.error());
        }
        return inputs.ofFault(source, fault);
    }

    /** The parts of a batch, and then the fault of a puzzle that no board has answered. */
    private final class PartsThenLeftOver implements Parts<C> {
        private final Parts<C> rest;
        private @Nullable Source<C> first;
        private boolean ended;

        /** Takes the first part at once, so that a body with no board is refused before the work begins. */
        PartsThenLeftOver(Parts<C> parts) {
            first = parts.next();
            rest = parts;
            RefusedException.requireBoards(first == null ? 0 : 1);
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
                    .map(fault -> refuseOrReport("puzzle", fault).next())
                    .orElse(null);
        }
    }
}
