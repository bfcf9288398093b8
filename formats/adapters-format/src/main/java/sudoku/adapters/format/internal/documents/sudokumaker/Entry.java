package sudoku.adapters.format.internal.documents.sudokumaker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Regions;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;

/**
 * One member of a document's {@code constraints}.
 *
 * @param place what a message calls it
 * @param name what the setter calls it, or ""
 * @param isEnforced false if the setter has kept its picture, but hidden it from the app's solver
 * @param json all of it. What its fields hold depends on its type, so they are read only for a type that is known
 */
record Entry(String place, int type, String name, boolean isEnforced, JsonNode json) {
    /** Each is compared with the others. Real puzzles have a few dozen. */
    private static final int MOST = 1000;

    /** What every type has. */
    private record Common(@Nullable Integer type, @Nullable String name, boolean disabled, boolean solverIgnored) {}

    /**
     * The fields of the known types. Each type has a few of them.
     *
     * @param groups sets of digits as masks, or lists of cells
     * @param negative the differences, ratios or sums that are banned wherever the entry has no clue
     */
    record Fields(
            @Nullable List<Integer> regions,
            @OrEmpty List<Integer> cells,
            @OrEmpty List<List<Integer>> lines,
            @OrEmpty List<List<Integer>> thermometers,
            @OrEmpty List<JsonNode> groups,
            @OrEmpty List<Cage> cages,
            @OrEmpty List<Item> clues,
            @OrEmpty List<Bulb> bulbsWithArrows,
            @OrEmpty List<Integer> negative,
            @Nullable Integer minDifference,
            boolean slow,
            boolean singleRegionTotals) {}

    record Cage(@OrEmpty List<Integer> cells, @Nullable String value) {}

    /**
     * A clue on an edge, on a corner or outside the grid.
     *
     * @param diagonal 1 along a rising diagonal, and −1 along a falling one
     */
    record Item(
            @Nullable Integer edge,
            @Nullable Integer corner,
            @Nullable Integer outerCell,
            @Nullable Integer value,
            @OrEmpty List<Integer> digits,
            int diagonal) {}

    record Bulb(@OrEmpty List<Integer> bulbCells, @OrEmpty List<List<Integer>> arrows) {}

    /** Those that are neither switched off nor left with nothing drawn. */
    static List<Entry> allIn(List<JsonNode> constraints) {
        if (constraints.size() > MOST) {
            throw new UnreadablePuzzleException("more than " + MOST + " constraints are too costly to prepare");
        }
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < constraints.size(); at++) {
            JsonNode json = constraints.get(at);
            String place = "constraint " + (at + 1);
            Common common = Mapping.as(Common.class, json, place);
            Integer type = common.type();
            if (type == null) {
                throw new UnreadablePuzzleException(place + " has no 'type'");
            }
            if (!common.disabled() && !hasNothingDrawn(json)) {
                String name = common.name() == null ? "" : common.name().strip();
                entries.add(new Entry(place, type, name, !common.solverIgnored(), json));
            }
        }
        return entries;
    }

    private static boolean hasNothingDrawn(JsonNode json) {
        return Stream.of("lines", "cages", "symbols")
                .map(json::path)
                .anyMatch(list -> list.isArray() && list.isEmpty());
    }

    Fields fields() {
        return Mapping.as(Fields.class, json, place);
    }

    /** The usual boxes, unless it lists other regions. */
    Regions regions(int size) {
        List<Integer> labels = fields().regions();
        if (labels != null && labels.size() != size * size) {
            throw new UnreadablePuzzleException(
                    "%s gives regions to %s cells, not %s".formatted(place, labels.size(), size * size));
        }
        return labels == null ? Regions.usual(size) : new Regions(size, labels);
    }

    /** Whether it lists any cell or clue. */
    boolean hasMarks() {
        return Mapping.isSet(json.get("cells")) || Mapping.isSet(json.get("clues"));
    }
}
