package sudoku.adapters.format.internal.documents.sudokumaker;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Regions;
import sudoku.adapters.format.internal.documents.StatedRules;
import sudoku.domain.Cell;

/** The clues of an entry that draws lines. Each method gives empty where no key has the entry's exact meaning. */
record LineTypes(Entry entry, Layout layout, Regions boxes) {
    /** The app's least difference on a whisper line, at every size. */
    private static final int USUAL_GAP = 5;

    /** Lines that count as one, because they share cells. */
    private record Joined(Set<Cell> cells, List<List<Cell>> lines) {}

    /** @param fewest a line with fewer cells states no rule */
    Optional<List<Keyed>> plain(String key, int fewest) {
        return each(key, entry.fields().lines(), fewest, null);
    }

    Optional<List<Keyed>> thermometers() {
        Entry.Fields fields = entry.fields();
        return each(fields.slow() ? "slowthermometer" : "thermometer", fields.thermometers(), 2, null);
    }

    Optional<List<Keyed>> whispers() {
        Entry.Fields fields = entry.fields();
        return each(
                "whispers", fields.lines(), 2, String.valueOf(requireNonNullElse(fields.minDifference(), USUAL_GAP)));
    }

    Optional<List<Keyed>> renbans() {
        return joined("renban", cell -> 0);
    }

    /** Where a region's pieces are added together, the line means the same as one that visits each region once. */
    Optional<List<Keyed>> regionSums() {
        if (!boxes.areBoxes()) {
            return Optional.empty();
        }
        Entry.Fields fields = entry.fields();
        if (fields.singleRegionTotals()) {
            return joined("regionsumline", boxes::labelOf);
        }
        List<Integer> cells = fields.lines().stream().flatMap(List::stream).toList();
        boolean isBranchedOrLooped = cells.stream().distinct().count() < cells.size();
        return isBranchedOrLooped ? Optional.empty() : plain("regionsumline", 2);
    }

    /** Successive cells are from different groups of digits. Two ways to group them have a key. */
    Optional<List<Keyed>> groupedDigits() {
        List<Integer> groups = new ArrayList<>();
        for (JsonNode mask : entry.fields().groups()) {
            groups.add(Mapping.as(Integer.class, mask, entry.place() + ": a group"));
        }
        Collections.sort(groups);
        int third = (layout.size() + 1) / 3;
        if (groups.equals(masks(digit -> digit <= third ? 0 : digit > layout.size() - third ? 2 : 1))) {
            return plain("entropicline", 2);
        }
        return groups.equals(masks(digit -> digit % 3)) ? plain("modularline", 2) : Optional.empty();
    }

    /** Three groups of digits, in ascending order. Bit d of a mask stands for the digit d. */
    private List<Integer> masks(IntUnaryOperator groupOf) {
        int[] masks = new int[3];
        for (int digit = 1; digit <= layout.size(); digit++) {
            masks[groupOf.applyAsInt(digit)] |= 1 << digit;
        }
        return IntStream.of(masks).sorted().boxed().toList();
    }

    private Optional<List<Keyed>> each(String key, List<List<Integer>> lines, int fewest, @Nullable String value) {
        return Optional.of(lines.stream()
                .map(layout::cells)
                .filter(line -> line.size() >= fewest)
                .map(line -> Keyed.along(key, List.of(line), value))
                .toList());
    }

    /** One clue for all the lines that share cells, at the place of the last of them, with its cells by rank. */
    private Optional<List<Keyed>> joined(String key, ToIntFunction<Cell> rank) {
        List<List<Integer>> lines = entry.fields().lines();
        if (lines.size() > StatedRules.MOST_CLUES) {
            throw new IllegalArgumentException(
                    "more than " + StatedRules.MOST_CLUES + " lines are too costly to prepare");
        }
        List<Joined> all = new ArrayList<>();
        for (List<Integer> numbers : lines) {
            List<Cell> line = layout.cells(numbers);
            if (!line.isEmpty()) {
                all.add(takeThoseThatTouch(line, all));
            }
        }
        return Optional.of(all.stream()
                .filter(joined -> joined.cells().size() > 1)
                .map(joined -> Keyed.along(
                                key,
                                List.of(joined.cells().stream()
                                        .sorted(Comparator.comparingInt(rank))
                                        .toList()),
                                null)
                        .drawnAlong(joined.lines()))
                .toList());
    }

    /** The line together with those that share a cell with it, which are taken out of the list. */
    private static Joined takeThoseThatTouch(List<Cell> line, List<Joined> all) {
        Joined joined = new Joined(new LinkedHashSet<>(), new ArrayList<>());
        for (Iterator<Joined> others = all.iterator(); others.hasNext(); ) {
            Joined other = others.next();
            if (!Collections.disjoint(other.cells(), line)) {
                joined.cells().addAll(other.cells());
                joined.lines().addAll(other.lines());
                others.remove();
            }
        }
        joined.cells().addAll(line);
        joined.lines().add(line);
        return joined;
    }
}
