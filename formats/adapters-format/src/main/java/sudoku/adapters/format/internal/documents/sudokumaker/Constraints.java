package sudoku.adapters.format.internal.documents.sudokumaker;

import static sudoku.adapters.format.internal.words.Wording.quote;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.adapters.format.internal.documents.Regions;
import sudoku.adapters.format.internal.documents.StatedRules;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.application.signs.Sign;
import sudoku.domain.Rules;

/** Sorts a document's entries into boxes, clues, rules of the whole grid and signs. For one thread at a time. */
final class Constraints {
    private static final int REGIONS = 1;
    private static final int DISJOINT_GROUPS = 14;
    private static final int ROWS_AND_COLUMNS = 2003;
    private static final int SCRIPT = 1000;

    /** Givens, and the two kinds of fog. */
    private static final Set<Integer> NO_RULE = Set.of(0, 4000, 4001);

    /** Lines, cages and symbols. */
    private static final Set<Integer> DRAWINGS = Set.of(2000, 2001, 2002);

    private static final Map<Integer, String> WHOLE_GRID = Map.of(
            10, "diagonal-", 11, "diagonal+", 12, "antiking", 13, "antiknight", DISJOINT_GROUPS, "disjointgroups");

    private final List<Entry> entries;
    private final Layout layout;
    private final Regions boxes;
    private final Rules grid;

    /** Sorted, as the keys of an f-puzzles document are. */
    private final Map<String, List<Keyed>> clues = new TreeMap<>();

    private final Set<String> wholeGrid = new TreeSet<>();
    private final Map<String, Sign> signs = new LinkedHashMap<>();

    Constraints(List<Entry> entries, Layout layout) {
        this.entries = entries;
        this.layout = layout;
        List<Regions> regions = enforced(REGIONS).stream()
                .map(entry -> entry.regions(layout.size()))
                .distinct()
                .toList();
        boxes = regions.isEmpty() ? Regions.none(layout.size()) : regions.get(0);
        grid = boxes.units();
        for (Entry entry : entries) {
            if (!NO_RULE.contains(entry.type()) && !(entry.isEnforced() && take(entry))) {
                Sign sign = signOf(entry);
                signs.putIfAbsent(sign.name(), sign);
            }
        }
        // Regions that cannot be the boxes are cages with no sum.
        regions.stream()
                .skip(boxes.areBoxes() ? 1 : 0)
                .flatMap(others -> others.groups().stream())
                .forEach(cells -> add(Keyed.on("killercage", cells, null)));
    }

    private List<Entry> enforced(int type) {
        return entries.stream()
                .filter(entry -> entry.type() == type && entry.isEnforced())
                .toList();
    }

    /** Adds what keys can say of an entry. False if that is not all that it means. */
    private boolean take(Entry entry) {
        int type = entry.type();
        if (type == REGIONS || type == ROWS_AND_COLUMNS) {
            return true;
        }
        if (type == DISJOINT_GROUPS && !boxes.areBoxes()) {
            return false;
        }
        if (WHOLE_GRID.containsKey(type)) {
            wholeGrid.add(WHOLE_GRID.get(type));
            return true;
        }
        Optional<List<Keyed>> listed = type == Neighbours.NONCONSECUTIVE ? Optional.of(List.of()) : cluesOf(entry);
        listed.ifPresent(all -> all.forEach(this::add));
        if (listed.isEmpty() || !new Neighbours(entries).agreeOn(entry)) {
            return false;
        }
        Neighbours.ruleOf(entry).ifPresent(wholeGrid::add);
        return true;
    }

    private Optional<List<Keyed>> cluesOf(Entry entry) {
        try {
            return new ClueTypes(entry, layout, boxes).clues();
        } catch (UnreadablePuzzleException withItsPlace) {
            throw withItsPlace;
        } catch (IllegalArgumentException misshapen) {
            throw new UnreadablePuzzleException(entry.place() + ": " + misshapen.getMessage());
        }
    }

    private void add(Keyed clue) {
        clues.computeIfAbsent(clue.key(), key -> new ArrayList<>()).add(clue);
    }

    private static Sign signOf(Entry entry) {
        String called = entry.name().isEmpty() ? "" : " called " + quote(entry.name());
        if (entry.type() == SCRIPT) {
            return new Sign("script", "a script of the setter's own" + called);
        }
        if (DRAWINGS.contains(entry.type())) {
            return new Sign("drawing", "a drawing" + called + " with no known meaning");
        }
        String name = "type " + entry.type();
        String what = entry.isEnforced() ? "an unknown rule" : "clues that may not follow their usual rule";
        return new Sign(name, what + called + " (" + name + ")");
    }

    boolean haveRowsAndColumns() {
        return !enforced(ROWS_AND_COLUMNS).isEmpty();
    }

    /** Rows, columns and boxes. */
    Rules grid() {
        return grid;
    }

    StatedRules stated() {
        return new StatedRules(grid, listed(Keyed::meant), wholeGrid);
    }

    List<Mark.Listed> drawn() {
        return listed(Keyed::drawn);
    }

    List<Sign> signs() {
        return List.copyOf(signs.values());
    }

    private List<Mark.Listed> listed(Function<Keyed, Mark> mark) {
        List<Mark.Listed> listed = new ArrayList<>();
        clues.forEach((key, all) -> {
            for (int at = 0; at < all.size(); at++) {
                listed.add(new Mark.Listed(key, at + 1, mark.apply(all.get(at))));
            }
        });
        return List.copyOf(listed);
    }
}
