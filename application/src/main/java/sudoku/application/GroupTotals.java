package sudoku.application;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The totals of graded attempts for each value of a field, in order of appearance. Their memory is bounded: past 1,000
 * groups, or two million characters in all their names, it gives them all up. For one thread at a time.
 *
 * @param <G> the type of a group's name
 */
public final class GroupTotals<G> {
    private static final int MOST_GROUPS = 1000;
    private static final int MOST_CHARACTERS = 2_000_000;

    private final ToIntFunction<G> length;
    private final Map<G, GradeSummary> groups = new LinkedHashMap<>();
    private long characters;
    private @Nullable String overflow;

    /** The function counts the characters of a name. */
    public GroupTotals(ToIntFunction<G> length) {
        this.length = length;
    }

    /** Counts a report in its group. */
    public void add(G group, Graded<?> report) {
        if (overflow != null) {
            return;
        }
        characters += groups.containsKey(group) ? 0 : length.applyAsInt(group);
        groups.put(group, groups.getOrDefault(group, GradeSummary.EMPTY).plus(report));
        if (groups.size() > MOST_GROUPS) {
            giveUp("the field has more than " + MOST_GROUPS + " values");
        } else if (characters > MOST_CHARACTERS) {
            giveUp("the field's values have more than " + MOST_CHARACTERS + " characters in all");
        }
    }

    /** The totals so far; none after an {@link #overflow}, since those of some groups alone would mislead. */
    public Map<G, GradeSummary> totals() {
        return new LinkedHashMap<>(groups);
    }

    /** Which limit was passed, in words, if one was. */
    public Optional<String> overflow() {
        return Optional.ofNullable(overflow);
    }

    private void giveUp(String reason) {
        overflow = reason;
        groups.clear();
    }
}
