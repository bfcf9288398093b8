package sudoku.domain.search;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What some positions must hold: digits that all differ, or those of a path through a graph. Immutable. */
public final class Constraint {
    final int[] positions;

    /** Null if the digits only have to differ. */
    final @Nullable Graph graph;

    /** What the digits sum to, if the graph says so. */
    final OptionalInt total;

    /** It keeps the positions, so nothing may change them. */
    public Constraint(int[] positions, @Nullable Graph graph, OptionalInt total) {
        this.positions = positions;
        this.graph = graph;
        this.total = total;
    }

    /** Whether the blanks among its positions could be filled so that it holds, were there no other rule. */
    public boolean allows(byte[] values) {
        if (graph != null) {
            return graph.allows(values, positions);
        }
        int seen = 0;
        for (int position : positions) {
            int value = values[position];
            if (value != 0 && (seen & (1 << value)) != 0) {
                return false;
            }
            seen |= 1 << value;
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Constraint constraint
                && Arrays.equals(positions, constraint.positions)
                && Objects.equals(graph, constraint.graph);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(positions) + Objects.hashCode(graph);
    }
}
