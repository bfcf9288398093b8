package sudoku.adapters.format.internal.input;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.domain.Board;

/**
 * An origin, with all that the writers need of it.
 *
 * @param kept the fields to keep, and last the one to group by; empty if the record could not be cut into fields
 * @param variant the variant puzzle that the record is or answers, if any
 */
public record Place(
        Heading heading,
        long line,
        List<Value> kept,
        @Nullable Variant variant) implements Origin {
    /** An origin of a host's own has no fields, and its values are written as numbers. */
    public static Place of(Origin origin) {
        return origin instanceof Place place
                ? place
                : new Place(
                        Heading.of(origin.source(), origin.sheet().orElse(null), 0), origin.line(), List.of(), null);
    }

    @Override
    public String source() {
        return heading.source();
    }

    @Override
    public Optional<String> sheet() {
        return Optional.ofNullable(heading.sheet());
    }

    public Value kept(int index) {
        return index < kept.size() ? kept.get(index) : Value.NULL;
    }

    /** How its input writes the values of a board. */
    public List<String> symbols(Board board) {
        return heading.symbols().apply(board.size());
    }
}
