package sudoku.adapters.format.read;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.read.JsonValues.Value;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;
import sudoku.application.Unreadable;

/** The mechanism for JSON: boards, lists of them, and objects, which are records whose keys are their header. */
final class JsonSource implements Mechanism {
    private static final int SAMPLE_VALUES = 32;

    private final JsonShapes shapes;
    private final JsonValues values;
    private final List<Value> pending = new ArrayList<>();
    private final List<String> header;
    private final Notation notation;
    private final Columns columns;
    private @Nullable Exception failure;
    private boolean ended;

    JsonSource(Lines lines, CheckOptions options) throws IOException {
        int headLength = lines.headText().stripTrailing().length();
        shapes = new JsonShapes(options);
        values = new JsonValues(lines.rest(), lines.nextLine() - 1, shapes);
        while (!ended && (pending.isEmpty() || (values.offset() < headLength && pending.size() < SAMPLE_VALUES))) {
            read();
        }
        if (pending.isEmpty() && failure == null) {
            throw Layouts.noBoard();
        }
        List<JsonNode> sample =
                pending.stream().limit(SAMPLE_VALUES).map(Value::node).toList();
        header = keys(sample);
        List<List<Draft>> records = sample.stream().map(this::fields).toList();
        notation = Notation.of(records.stream().flatMap(List::stream).toList(), options);
        List<List<Draft>> objects =
                sample.stream().filter(JsonNode::isObject).map(this::fields).toList();
        columns = sample.isEmpty()
                ? new Columns(0, Columns.NONE, false)
                : Columns.choose(header, objects.isEmpty() ? records : objects, notation.size, options);
    }

    /** The keys of the objects in order. A puzzle that is always null is no field: programs send that for "none". */
    private static List<String> keys(List<JsonNode> sample) {
        Set<String> keys = new LinkedHashSet<>();
        for (JsonNode node : sample) {
            for (Map.Entry<String, JsonNode> field : node.properties()) {
                if (!field.getValue().isNull() || !FieldNames.isPuzzle(field.getKey())) {
                    keys.add(FieldNames.normal(field.getKey()));
                }
            }
        }
        return List.copyOf(keys);
    }

    /** The values in the header's order, and then any others. */
    private List<Draft> fields(JsonNode node) {
        if (!node.isObject()) {
            return List.of(shapes.draft(node));
        }
        List<Draft> fields = new ArrayList<>(Collections.nCopies(header.size(), Draft.MISSING));
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            int index = header.indexOf(FieldNames.normal(field.getKey()));
            if (index >= 0 && fields.get(index).isMissing()) {
                fields.set(index, shapes.draft(field.getValue()));
            } else {
                fields.add(shapes.draft(field.getValue()));
            }
        }
        return fields;
    }

    @Override
    public Notation notation() {
        return notation;
    }

    @Override
    public @Nullable Batch next(int amount) throws IOException {
        long start = values.offset();
        while (!ended
                && (pending.isEmpty()
                        || (pending.size() < amount
                                && values.offset() - start < Lines.HEAD_BYTES
                                && values.hasMoreAtHand()))) {
            read();
        }
        if (pending.isEmpty()) {
            if (failure instanceof IOException broken) {
                throw broken;
            }
            if (failure instanceof InputException refused) {
                throw refused;
            }
            return null;
        }
        // Trees are large, so they become boards now and do not wait in a queue.
        List<Value> taken = pending.subList(0, Math.min(amount, pending.size()));
        List<Entry> entries = taken.stream().map(this::entry).toList();
        taken.clear();
        return () -> entries;
    }

    private void read() {
        try {
            ended = !values.readInto(pending);
        } catch (IOException | InputException e) {
            ended = true;
            failure = e;
        }
    }

    private Entry entry(Value value) {
        JsonNode node = value.node();
        if (!node.isObject()) {
            return notation.entry(value.line(), shapes.draft(node), null);
        }
        if (header.isEmpty()) {
            return new Unreadable(
                    value.line(), node.isEmpty() ? "the object holds no board" : "an object among plain boards");
        }
        return columns.read(value.line(), fields(node), notation);
    }

    @Override
    public long line() {
        return values.line();
    }

    @Override
    public long skippedLines() {
        return values.skippedLines();
    }
}
