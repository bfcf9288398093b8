package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Heading;
import sudoku.adapters.format.internal.input.Place;

/** Says once for each section how it is read: which fields were chosen and, past 9×9, which alphabet. */
public final class Notes {
    private final Consumer<String> listener;
    private final boolean withAlphabet;
    private @Nullable Heading last;
    private List<String> said = List.of();

    public Notes(Consumer<String> listener, boolean withAlphabet) {
        this.listener = listener;
        this.withAlphabet = withAlphabet;
    }

    /** Comes before each batch of reports, with the origin of its first. */
    @SuppressWarnings("ReferenceEquality") // a section has one heading, and the next section another
    public void before(Origin origin) {
        Heading heading = Place.of(origin).heading();
        if (heading == last) {
            return;
        }
        last = heading;
        List<String> notes = new ArrayList<>();
        if (!heading.note().isEmpty()) {
            notes.add(heading.source() + ": " + heading.note());
        }
        if (withAlphabet && heading.size() > 9) {
            notes.add(heading.source() + ": "
                    + Faults.ofAlphabet(heading.symbols().apply(heading.size())));
        }
        // Each grid of a sheet may be a section of its own.
        if (heading.sheet() == null || !notes.equals(said)) {
            notes.forEach(listener);
        }
        said = notes;
    }
}
